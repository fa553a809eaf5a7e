// Where well-known commands take a password. The rules report what stands there, and reports hide it.

/** One argument of a command, or one value. Every pattern that is built on it ends with its value, as the group `value`. */
export const ARGUMENT = String.raw`(?<value>"[^"\n]{1,256}"|'[^'\n]{1,256}'|[^\s"'\x60]{1,256})`;

export const PIPED_PASSWORD = new RegExp(
  String.raw`\b(?:echo|printf) (?:-n )?(?:["']?\w{1,32}:(?=[^|\n]{1,256}\|[^|\n]{0,40}chpasswd))?${ARGUMENT}(?=["']? {0,8}\|[^|\n]{0,200}(?:--password-stdin|--with-token|sudo -S|chpasswd))`,
  'g',
);

export interface PasswordFlag {
  /** A name that ends in `*` stands for a family, such as `mysql` and `mysqldump`. */
  readonly commands: readonly string[];
  /** Finds one of those names. */
  readonly command: RegExp;
  /** Global. Finds the password among the command's arguments. */
  readonly argument: RegExp;
}

function row(names: string, lead: string): PasswordFlag {
  const commands = names.split(' ');
  return {
    commands,
    command: new RegExp(String.raw`\b(?:${commands.join('|').replaceAll('*', '[a-z]{0,12}')})\b`),
    argument: new RegExp(String.raw`(?<=\s)(?:${lead})${ARGUMENT}`, 'g'),
  };
}

const spaced = (letters: string): string => `-[${letters}](?:=| {0,8})(?!-)`;
const WORD = String.raw`\S{1,128} {1,8}`;

/** These flags and positions mean a password only to these commands. */
export const PASSWORD_FLAGS: readonly PasswordFlag[] = [
  row('mysql* mariadb* 7z 7za 7zr rar unrar', '-p'),
  row('login sshpass mongo* twine cypher-shell cqlsh signtool create-keychain unlock-keychain', spaced('p')),
  row('sqlcmd bcp zip unzip mosquitto_pub mosquitto_sub ipmitool', spaced('P')),
  row('security', `(?<=security import .{0,200})${spaced('P')}`),
  row('redis-cli valkey-cli', spaced('a')),
  row('ldap*', spaced('w')),
  row('openssl', spaced('kK')),
  row('keytool jarsigner', '-(?:src|dest)?(?:store|key)pass {1,8}'),
  row('curl lftp', String.raw`(?:-[a-zA-Z]{0,8}[uU] {0,8}|--(?:proxy-)?user[ =])["']?[^\s:,"']{0,128}[:,]`),
  row('smbclient', String.raw`-U {0,8}["']?[^\s%"']{1,128}%`),
  row('sqlplus expdp impdp', String.raw`["']?\w{1,128}/(?=[^\s/]{1,256}@)`),
  row(
    'htpasswd',
    String.raw`-(?![a-zA-Z]{0,8}n)[a-zA-Z]{0,8}b[a-zA-Z]{0,8} {1,8}${WORD}${WORD}|-[a-zA-Z]{0,8}(?:nB?b|bB?n)B? ${WORD}`,
  ),
  row('rabbitmqctl', `(?:add_user|change_password) {1,8}${WORD}`),
  row('ConvertTo-SecureString', String.raw`(?<=(?:SecureString|-String|-Force|-AsPlainText) )(?=["'])`),
];
