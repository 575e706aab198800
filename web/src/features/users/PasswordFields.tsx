import { Checkbox, Form, Input } from 'antd';
import { PasswordRules } from '@/shared/form/PasswordRules';
import { usePasswordRules } from '@/shared/form/usePasswordRules';

/** A password that the administrator chooses, or none, which has the server issue one. */
export function PasswordFields({ label }: { label: string }) {
  const chosen = Form.useWatch<string | undefined>('password');
  const mustChange = usePasswordRules()?.changeInitialPassword;
  return (
    <div>
      <Form.Item
        name="password"
        label={label}
        extra={chosen ? <PasswordRules /> : '留空则生成一次性密码，首次登录时须修改'}
        style={chosen ? { marginBottom: 0 } : undefined}
      >
        <Input.Password autoComplete="new-password" />
      </Form.Item>
      {chosen && (
        <Form.Item name="mustChangePassword" valuePropName="checked" initialValue>
          <Checkbox disabled={mustChange}>首次登录时须修改</Checkbox>
        </Form.Item>
      )}
    </div>
  );
}
