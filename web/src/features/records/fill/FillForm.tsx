import { useMutation } from '@tanstack/react-query';
import { Alert, App, Button, Card, Result } from 'antd';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useNavigate, useParams } from 'react-router';
import { api } from '@/api/client';
import { useAfterSave } from '@/shared/form/useSave';
import { fillPath } from '@/shared/record/paths';
import { RecordFields } from '@/shared/record/RecordFields';
import type { RecordFieldsHandle } from '@/shared/record/RecordFields';
import type { FormDefinition, FormField } from '@/shared/record/types';
import { useSession } from '@/shared/session';
import { useTab } from '@/shared/tab';
import { useShowError } from '@/shared/useShowError';
import { useDraft } from '../draft/useDraft';
import type { DraftSource } from '../draft/useDraft';
import { pages } from '../pages';
import { ClashDialog } from '@/shared/record/ClashDialog';
import styles from './Fill.module.css';
import { RouteCard } from './RouteCard';
import { SaveStatus } from './SaveStatus';
import { useRoute } from './useRoute';

interface FillFormProps {
  form: FormDefinition;
  source: DraftSource;
  /** The username of whoever began the record, if it is stored. */
  owner?: string | null;
  onStored: (id: string) => void;
}

/** A draft is saved as it is; a record is checked first; a request is then sent on its way. */
type Ending = 'draft' | 'record' | 'request';

export function FillForm({ form, source, owner, onStored }: FillFormProps) {
  const { code, fields } = source;
  const { draft, ...state } = useDraft(source);
  const { id, news, clashes, finished } = state;
  const isMine = useSession(({ user }) => !owner || owner === user?.username);
  const submits = form.hasFlow && isMine;
  const enabled = submits && form.deployed;
  const route = useRoute({ formCode: code, fields, values: draft.values, enabled });
  const inputs = useRef<RecordFieldsHandle>(null);
  const routeCard = useRef<HTMLElement>(null);
  const busy = useRef(false);
  const [settling, setSettling] = useState(false);
  const [recorded, setRecorded] = useState(false);
  const { close } = useTab();
  const { message } = App.useApp();
  const [afterSave, showError] = [useAfterSave(), useShowError()];

  const noteId = useEffectEvent(onStored);
  useEffect(() => {
    if (id) noteId(id);
  }, [id]);

  async function isReady(ending: Ending) {
    if (ending === 'draft') return inputs.current?.settle();
    if (!(await inputs.current?.validate())) return false;
    const lacking = ending === 'request' && route.lacking();
    if (!lacking) return true;
    routeCard.current?.scrollIntoView({ block: 'center' });
    void message.warning(`请选择“${lacking.nodeName}”的处理人`);
    return false;
  }

  const finish = useMutation({
    async mutationFn(ending: Ending) {
      if (!(await isReady(ending))) return;
      const saved = await draft.save({ complete: ending !== 'draft' });
      if (!saved) return setSettling(true);
      if (ending === 'draft') {
        const hint = isMine ? '，可在“我的申请”中继续填写' : '';
        return afterSave({ success: true, message: `草稿已保存${hint}` });
      }
      if (ending === 'record') {
        draft.state.setState({ finished: true });
        setRecorded(true);
        return afterSave();
      }
      const latest = draft.state.getState().news;
      if (latest && latest !== news)
        return void message.warning(`${latest.by}刚刚修改了这份申请，请核对后再提交`);
      const { processKey, nextUsers } = route;
      const body = { tableName: code, id: saved, processKey, nextUsers };
      const reply = await api.call('post', '/process/tPProcess/startUserDefinedProcess', { body });
      close(pages.instance(reply.result.processInstanceId));
      afterSave(reply);
    },
    onError(error) {
      route.heed(error);
      if (!inputs.current?.showErrors(error)) showError(error);
    },
    onSettled: () => void (busy.current = false),
  });

  function button(ending: Ending, label: string) {
    return (
      <Button
        aria-label={label}
        type={ending === 'draft' && submits ? 'default' : 'primary'}
        disabled={ending === 'request' && !form.deployed}
        loading={finish.isPending && finish.variables === ending}
        onClick={() => {
          if (busy.current) return;
          busy.current = true;
          finish.mutate(ending);
        }}
      >
        {label}
      </Button>
    );
  }

  function discard() {
    inputs.current?.commit();
    draft.discard();
  }

  const liveGrid = ({ key }: FormField) =>
    id && !finished
      ? { socketKey: `${id}:${key}`, deleteRows: (ids: string[]) => draft.deleteRows(key, ids) }
      : {};

  if (recorded) return <Recorded form={form} onEdit={() => setRecorded(false)} />;
  return (
    <div className={styles.page}>
      {submits && !form.deployed && (
        <Alert showIcon type="warning" title="审批流程尚未发布，暂时只能保存草稿。请联系管理员。" />
      )}
      <Card>
        <header className={styles.header}>
          <h1>{form.name}</h1>
          {form.description && <div className={styles.secondary}>{form.description}</div>}
          {source.version !== form.version && (
            <div className={styles.secondary}>
              表单后来有过调整，这份记录仍按填写时的第 {source.version} 版显示。
            </div>
          )}
        </header>
        <RecordFields
          ref={inputs}
          fields={fields}
          store={draft.values}
          onChange={draft.edit}
          gridProps={liveGrid}
        />
      </Card>
      {enabled && <RouteCard ref={routeCard} route={route} />}
      <div className={styles.bar}>
        {clashes.length > 0 ? (
          <Alert
            showIcon
            type="warning"
            title={`${news?.by ?? '其他人'}也修改了这份记录，有 ${clashes.length} 处与您填写的不同`}
            action={
              <Button size="small" type="primary" onClick={() => setSettling(true)}>
                处理冲突
              </Button>
            }
          />
        ) : (
          news && (
            <Alert
              showIcon
              type="info"
              title={`${news.by}修改了${news.changes.join('、')}，已合并到本页`}
              closable={{ onClose: () => draft.state.setState({ news: undefined }) }}
            />
          )
        )}
        <SaveStatus {...state} />
        <div className={styles.buttons}>
          {finished && draft.unsaved && <Button onClick={discard}>放弃修改</Button>}
          {form.hasFlow ? button('draft', '保存草稿') : button('record', '保存')}
          {submits && button('request', '提交')}
        </div>
      </div>
      {settling && clashes.length > 0 && (
        <ClashDialog
          {...{ fields, clashes, news }}
          values={draft.values.getState()}
          onClose={() => setSettling(false)}
          onSettle={(theirs) => {
            setSettling(false);
            draft.settle(theirs);
            if (finished) finish.mutate('record');
          }}
        />
      )}
    </div>
  );
}

function Recorded({ form, onEdit }: { form: FormDefinition; onEdit: () => void }) {
  const { close } = useTab();
  const navigate = useNavigate();
  const isFillTab = !useParams().id;
  const again = () => (isFillTab ? void navigate(fillPath(form.code)) : close(fillPath(form.code)));
  return (
    <Card className={styles.page}>
      <Result
        status="success"
        title={`${form.name}已保存`}
        extra={
          <>
            <Button type="primary" onClick={() => close()}>
              完成
            </Button>
            <Button onClick={onEdit}>继续修改</Button>
            {form.fillable && <Button onClick={again}>再填一份</Button>}
          </>
        }
      />
    </Card>
  );
}
