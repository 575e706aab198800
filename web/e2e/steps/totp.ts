import { createHmac } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import type { Page } from '@playwright/test';
import type { Api } from '../support/api.ts';
import { button, dialog } from './lists.ts';

const STEP_MS = 30_000;
const BASE32 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';

/** A user's authenticator app: RFC 6238, with none of the server's code. */
export class Authenticator {
  recoveryCodes: string[] = [];
  #key: Buffer;
  #lastStep = 0;

  constructor(secret: string) {
    const bits = secret
      .replaceAll(/\s/g, '')
      .replaceAll(/./g, (letter) => BASE32.indexOf(letter).toString(2).padStart(5, '0'));
    this.#key = Buffer.from(bits.match(/.{8}/g)!.map((byte) => parseInt(byte, 2)));
  }

  /** The server takes each step once and one step ahead, so a third code in a row is waited for. */
  async code() {
    this.#lastStep = Math.max(this.#lastStep + 1, Math.floor(Date.now() / STEP_MS));
    await sleep(Math.max(0, (this.#lastStep - 1) * STEP_MS + 100 - Date.now()));
    const counter = Buffer.alloc(8);
    counter.writeUInt32BE(this.#lastStep, 4);
    const mac = createHmac('sha1', this.#key).update(counter).digest();
    const number = mac.readUInt32BE(mac.at(-1)! & 0xf) & 0x7fffffff;
    return String(number % 1_000_000).padStart(6, '0');
  }
}

export const codeField = (page: Page) => page.getByRole('textbox', { name: '动态口令' });

/** Types the next code into the form on show, and submits it. */
export async function enterCode(page: Page, phone: Authenticator) {
  await expect(codeField(page)).toBeVisible();
  await codeField(page).fill(await phone.code());
  await codeField(page).press('Enter');
}

export async function enterRecoveryCode(page: Page, code: string | undefined) {
  await page.getByRole('button', { name: '使用恢复码' }).click();
  const field = page.getByRole('textbox', { name: '恢复码' });
  await expect(field).toBeFocused();
  await field.fill(code!);
  await field.press('Enter');
}

/** Outside the browser. `user` stays signed in, and their other sessions end. */
export async function enrol(user: Api) {
  const { password } = user.credentials;
  const { secret } = await user.post<{ secret: string }>('/sys/account/totp/begin', { password });
  const phone = new Authenticator(secret);
  const first = { totp: await phone.code() };
  const issued = await user.post<{ recoveryCodes: string[] }>('/sys/account/totp/confirm', first);
  phone.recoveryCodes = issued.recoveryCodes;
  return phone;
}

export async function keepRecoveryCodes(page: Page, phone: Authenticator) {
  const codes = page.getByRole('list', { name: '恢复码' }).getByRole('listitem');
  await expect(codes).toHaveCount(10);
  phone.recoveryCodes = await codes.allInnerTexts();
  await button(page, /^我已保存/).click();
  await expect(codes).toHaveCount(0);
}

/** From the QR code on show to past the recovery codes. */
export async function enrolAtSignIn(page: Page) {
  const phone = new Authenticator(await page.getByText(/^([A-Z2-7]{4} ?){8}$/).innerText());
  await enterCode(page, phone);
  await keepRecoveryCodes(page, phone);
  return phone;
}

/** 个人中心 must be showing. */
export async function enrolOnProfile(page: Page, password: string) {
  await button(page, '开启').click();
  await dialog(page, '开启动态口令').getByRole('textbox', { name: '密码' }).fill(password);
  await button(page, '下一步').click();
  return enrolAtSignIn(page);
}

/** Lets `user` make calls with the page's session. */
export async function adoptSession(user: Api, page: Page) {
  await expect(page.locator('#content')).toBeAttached();
  user.token = await page.evaluate(() => JSON.parse(localStorage.getItem('Access-Token')!).value);
}
