import { CheckOutlined } from '@ant-design/icons';
import { Form } from 'antd';
import styles from './PasswordRules.module.css';
import { usePasswordRules } from './usePasswordRules';

const KINDS = [/[A-Z]/, /[a-z]/, /\d/, /[^A-Za-z\d]/];

/** The rules in force, ticked off as the form's `password` meets those that a browser can judge. */
export function PasswordRules({ first = false }) {
  const rules = usePasswordRules();
  const typed = Form.useWatch<string | undefined>('password') ?? '';
  if (!rules) return null;
  const { minLength, kinds, history, refuseCommonPasswords } = rules;
  const lines: ({ text: string; met?: boolean } | false)[] = [
    { text: `至少 ${minLength} 个字符`, met: Array.from(typed).length >= minLength },
    kinds > 1
      ? {
          text: `大写字母、小写字母、数字、符号，至少 ${kinds} 类`,
          met: KINDS.filter((kind) => kind.test(typed)).length >= kinds,
        }
      : { text: '不能全是数字', met: /\D/.test(typed) },
    refuseCommonPasswords && { text: '不含账号，不是常见密码（如 Admin@123）' },
    history > 0 && !first && { text: `不与最近 ${history} 次用过的密码相同` },
  ];
  return (
    <ul aria-label="密码要求" className={styles.rules}>
      {lines.map(
        (line) =>
          line && (
            <li key={line.text}>
              {line.met ? <CheckOutlined aria-label="已满足" /> : <span aria-hidden>•</span>}
              {line.text}
            </li>
          ),
      )}
    </ul>
  );
}
