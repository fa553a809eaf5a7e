import { insecureRandom } from '../../../../src/auditors/mcp-source/rules/insecure-random.js';
import { weakHash } from '../../../../src/auditors/mcp-source/rules/weak-hash.js';
import { testRule } from '../../../support/rule-tester.js';
import { cs, go, INFO, py, ts } from '../servers.js';

const around = "import { createHash } from 'node:crypto';";

testRule(weakHash, [
  ['reports what is hashed', ts("⟦createHash('md5')⟧.update(password).digest('hex');", { around })],
  [
    'reports what holds the hash',
    ts("const signature = ⟦createHash('sha1')⟧.update(value).digest('hex');", { around }),
  ],
  [
    'accepts SHA-256 and cache keys',
    ts("const token = createHash('sha256').digest();\nconst key = createHash('md5').update(value);", { around }),
  ],
  ['accepts usedforsecurity', py('token = hashlib.md5(b"", usedforsecurity=False)')],
  ['reports C#', cs('var token = ⟦SHA1.HashData(bytes)⟧;')],
  ['reports a provider', cs('var signature = ⟦new MD5CryptoServiceProvider()⟧.ComputeHash(bytes);')],
  [
    'notes the hash of a file',
    cs('var hash = ⟦IncrementalHash.CreateHash(HashAlgorithmName.MD5)⟧;\nhash.AppendData(File.ReadAllBytes("a"));'),
    INFO,
  ],
  [
    'accepts SHA-256 of a file',
    cs('var hash = IncrementalHash.CreateHash(HashAlgorithmName.SHA256);\nhash.AppendData(File.ReadAllBytes("a"));'),
  ],
  ['reports Go', go('⟦md5.Sum([]byte(secret))⟧')],
]);

testRule(insecureRandom, [
  ['reports a session ID', ts('const sessionId = ⟦Math.random()⟧.toString(36).slice(2);')],
  ['accepts jitter', ts('const delay = Math.random() * 100;')],
  [
    "judges by a function's name",
    py('new_token()', { around: 'def new_token():\n    return "".join(⟦random.choice("ab")⟧ for _ in range(9))' }),
  ],
  ['reports C#', cs('var nonce = ⟦Random.Shared⟧.Next();')],
  ['reports Go', go('token := fmt.Sprint(⟦rand.Int63()⟧)')],
]);
