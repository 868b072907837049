import { randomBytes } from 'node:crypto';
import { signupSchema } from '@motorcycle-parts/shared/people/users/user-schemas';
import { openShop } from '../open-shop.ts';
import { makeOwner } from '../people/accounts/owner.ts';
import { hashPassword } from '../people/accounts/passwords.ts';
import { userByEmail } from '../people/users/users.ts';
import { OperatorError } from '../platform/config/operator-error.ts';
import { readConfig } from '../read-config.ts';

export async function admin(address: string, options: { name?: string; password?: string }): Promise<void> {
  const { data, error } = signupSchema.safeParse({
    email: address,
    name: options.name ?? 'Owner',
    password: options.password ?? randomBytes(12).toString('base64url'),
  });
  if (!data)
    throw new OperatorError(
      error.issues.map(({ path, message }) => `The ${String(path[0])} ${message}.`).join('\n'),
    );

  const { email, password } = data;
  const hash = await hashPassword(password);
  const { db, config } = await openShop(readConfig(process.env));
  const known = await userByEmail(db, email);
  const name = known && !options.name ? known.name : data.name;
  await db.transaction().execute((trx) => makeOwner(trx, name, email, hash));
  await db.destroy();

  console.log(
    known
      ? `${email} is an admin, with a new password, and is signed out everywhere.`
      : `${email} is now an admin.`,
  );
  if (config.firebase)
    console.log('This shop logs people in through Firebase: use that address there, once it is confirmed.');
  else if (!options.password) console.log(`Password: ${password}`);
  if (known?.totp_secret && !config.firebase)
    console.log(`Its second factor stays on. The command "remove-second-factor ${email}" removes it.`);
}
