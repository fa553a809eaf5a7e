import { expect, test } from '@jest/globals';
import {
  isCredentialEnvKey,
  isCredentialIdentifier,
  isCredentialSetting,
  mayBeCredentialName,
} from '../../../src/knowledge/credentials/names.js';

const QUESTIONS = {
  setting: isCredentialSetting,
  env: isCredentialEnvKey,
  code: isCredentialIdentifier,
  mask: mayBeCredentialName,
};

test.each([
  ['API_KEY STRIPE_KEY API_KEY_2 signingKey userPassword NO_REPLY_PASSWORD Authorization', 'setting env code mask'],
  ['BROWSER_USE_API_KEY OPENAI_APIKEY SITE_API_KEY', 'setting env code mask'],
  ['DB_PASS MYSQL_PWD GITHUB_PAT key progressToken', 'setting env mask'],
  ['SECRET_FOR_COOKIES', 'env code mask'],
  ['TOKEN_GITHUB CACHE_KEY AWS_ACCESS_KEY_ID SECRET_ID', 'env mask'],
  ['secretString', 'code mask'],
  ['USE_API_KEY hasPassword TOKEN_HEADER secretName PASSWORD_FILE SUPABASE_ANON_KEY nextPageToken', 'mask'],
  ['PORT bypass firstPass scaleFirstPass', ''],
])('%s: a credential for "%s"', (list, expected) => {
  const names = list.split(' ');
  const answer = (name) => Object.keys(QUESTIONS).filter((question) => QUESTIONS[question](name));
  expect(names.map((name) => `${name}: ${answer(name).join(' ')}`)).toEqual(
    names.map((name) => `${name}: ${expected}`),
  );
});
