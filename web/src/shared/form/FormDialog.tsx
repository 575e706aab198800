import { Alert, App, Form } from 'antd';
import type { FormInstance } from 'antd';
import { useEffect, useId, useRef, useState } from 'react';
import type { ReactNode, SyntheticEvent } from 'react';
import { Dialog } from '../Dialog';
import type { DialogProps } from '../Dialog';
import { errorText } from '../errorText';
import styles from './FormDialog.module.css';
import { SubmitHolds } from './holdSubmit';
import { showFieldErrors } from './showFieldErrors';
import { useAfterSave } from './useSave';
import type { SaveOptions } from './useSave';

export { showFieldErrors };

export interface FormDialogProps<Values, Reply = unknown> extends SaveOptions {
  title: ReactNode;
  width?: DialogProps['width'];
  okText?: string;
  danger?: boolean;
  /** From `Form.useForm()`, when the fields depend on each other. */
  form?: FormInstance<Values>;
  initialValues?: object;
  /** Return `api.call(...)` to have the server's message toasted. */
  submit: (values: Values) => Promise<Reply>;
  onSaved?: (reply: Reply) => void;
  /** Called once the dialog has gone, saved or not. Stop rendering it then. */
  onClose: () => void;
  /** Buttons to the left of 取消. */
  extraButtons?: ReactNode;
  children: ReactNode;
}

/** Thrown by `submit` to keep the dialog open with a warning that is nobody's mistake. */
export class FormNotice extends Error {}

/** Lays fields side by side where there is room for two. */
export function FormColumns({ children }: { children: ReactNode }) {
  return <div className={styles.columns}>{children}</div>;
}

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' });

/** A form in a dialog that is open for as long as it is rendered. A refusal loses nothing. */
export function FormDialog<Values extends object, Reply = unknown>(
  props: FormDialogProps<Values, Reply>,
) {
  const [form] = Form.useForm(props.form);
  const formId = useId();
  const { modal } = App.useApp();
  const afterSave = useAfterSave(props);
  const [open, setOpen] = useState(true);
  const [saving, setSaving] = useState(false);
  const [failure, setFailure] = useState<unknown>();
  const [holds] = useState(() => new Set<{ reason: string }>());
  // State would be a render late for the second of two quick submits.
  const sent = useRef(false);
  const typed = useRef(false);

  useEffect(() => {
    const warn = (event: Event) => typed.current && !sent.current && event.preventDefault();
    if (open) addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [open]);

  async function save(values: Values) {
    if (sent.current) return;
    const [hold] = holds;
    if (hold) return setFailure(new FormNotice(hold.reason));
    sent.current = true;
    setSaving(true);
    setFailure(undefined);
    try {
      const reply = await props.submit(values);
      afterSave(reply);
      props.onSaved?.(reply);
      setOpen(false);
    } catch (error) {
      if (!showFieldErrors(form, error)) setFailure(error);
      sent.current = false;
      setSaving(false);
    }
  }

  function cancel(event: SyntheticEvent | KeyboardEvent) {
    if (saving) return;
    // Escape also closes dropdowns and input methods, so one press too many is easy.
    if (event.type !== 'keydown' || !typed.current) return setOpen(false);
    void modal.confirm({
      title: '放弃已填写的内容？',
      okText: '放弃',
      cancelText: '继续填写',
      onOk: () => setOpen(false),
    });
  }

  function forgetServerErrors(changed: object) {
    typed.current = true;
    const fields = (form as FormInstance).getFieldsError();
    (form as FormInstance).setFields(
      fields
        .filter(({ name, errors }) => errors.length && String(name[0]) in changed)
        .map(({ name }) => ({ name, errors: [] })),
    );
  }

  function focusFirstInput(opened: boolean) {
    const element = document.getElementById(formId);
    if (!opened || element?.contains(document.activeElement)) return;
    element?.querySelector<HTMLElement>('input:enabled, textarea:enabled')?.focus();
  }

  return (
    <Dialog
      open={open}
      title={props.title}
      width={props.width}
      okText={props.okText ?? '确定'}
      cancelText="取消"
      okButtonProps={{ htmlType: 'submit', form: formId, danger: props.danger }}
      confirmLoading={saving}
      footer={(buttons) => (
        <>
          {props.extraButtons}
          {buttons}
        </>
      )}
      onCancel={cancel}
      afterOpenChange={focusFirstInput}
      afterClose={props.onClose}
    >
      {failure !== undefined && (
        <div ref={reveal} className={styles.notice}>
          <Alert
            showIcon
            type={failure instanceof FormNotice ? 'warning' : 'error'}
            title={errorText(failure)}
          />
        </div>
      )}
      <Form
        form={form}
        name={formId}
        layout="vertical"
        autoComplete="off"
        initialValues={props.initialValues}
        scrollToFirstError={{ focus: true, block: 'center' }}
        onValuesChange={forgetServerErrors}
        onFinish={(values) => void save(values)}
      >
        <SubmitHolds value={holds}>{props.children}</SubmitHolds>
      </Form>
    </Dialog>
  );
}
