import { BellOutlined, StarOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Button, Checkbox, Form, Input } from 'antd';
import { useEffect, useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import { api } from '@/api/client';
import type { Schemas } from '@/api/client';
import { FormDialog } from '@/shared/form/FormDialog';
import { ActionButtons } from '@/shared/list/actions';
import type { Filter } from '@/shared/list/types';
import { Dialog } from '@/shared/Dialog';
import styles from './ProjectList.module.css';
import { addressOf } from './savedParams';

type Saved = Schemas['SavedQuery'];

const useSaved = () =>
  useQuery({
    queryKey: ['savedQueries'],
    queryFn: ({ signal }) => api.get('/reptile/savedQuery/list', undefined, { signal }),
  }).data;

function SaveDialog({ query, onClose }: { query: Record<string, string>; onClose: () => void }) {
  const saved = useSaved();
  const [form] = Form.useForm<{ name: string; notify: boolean }>();
  const name = Form.useWatch('name', form)?.trim();
  const same = saved?.find((one) => one.name === name);
  return (
    <FormDialog
      title="保存查询"
      form={form}
      okText={same ? '替换' : '保存'}
      initialValues={{ name: query.keyword, notify: true }}
      submit={(values): Promise<unknown> =>
        same
          ? api.call('put', '/reptile/savedQuery/edit', {
              body: { ...values, id: same.id, params: query },
            })
          : api.call('post', '/reptile/savedQuery/add', { body: { ...values, params: query } })
      }
      onClose={onClose}
    >
      <Form.Item
        name="name"
        label="名称"
        rules={[{ required: true, whitespace: true, message: '请输入名称' }]}
        extra={same && '已有同名的查询，保存会替换它的条件'}
      >
        <Input maxLength={50} placeholder="如：本省医院的中标项目" />
      </Form.Item>
      <Form.Item name="notify" valuePropName="checked">
        <Checkbox>采集到符合条件的新项目时通知我</Checkbox>
      </Form.Item>
    </FormDialog>
  );
}

/** Saves the list's query under a new name, or over one that has that name. */
export function SaveQueryButton({ query }: { query: Record<string, string> }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={<StarOutlined aria-hidden />} onClick={() => setOpen(true)}>
        保存查询
      </Button>
      {open && <SaveDialog query={query} onClose={() => setOpen(false)} />}
    </>
  );
}

function ManageDialog({ saved, onClose }: { saved: Saved[]; onClose: () => void }) {
  return (
    <Dialog open title="我的查询" footer={null} onCancel={onClose}>
      <ul className={styles.manage}>
        {saved.map(({ id, name, notify }) => (
          <li key={id}>
            <span>{name}</span>
            <ActionButtons
              size="small"
              actions={[
                {
                  label: notify ? '不再通知' : '开启通知',
                  run: () =>
                    api.call('put', '/reptile/savedQuery/edit', { body: { id, notify: !notify } }),
                },
                {
                  label: '删除',
                  danger: true,
                  confirm: `删除查询“${name}”？`,
                  run: () => api.call('delete', '/reptile/savedQuery/delete', { params: { id } }),
                },
              ]}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

/** The user's queries as links. A notice opens one by `?saved=`, with the latest changes first. */
export function SavedQueries({ filters }: { filters: Filter[] }) {
  const saved = useSaved();
  const [managing, setManaging] = useState(false);
  const [address, setAddress] = useSearchParams();
  const named = saved?.find(({ id }) => id === address.get('saved'));
  useEffect(() => {
    const latestFirst = { column: 'updateTime', order: 'desc' };
    if (named)
      setAddress(addressOf({ ...named.params, ...latestFirst }, filters), { replace: true });
  }, [named, filters, setAddress]);

  if (!saved?.length) return null;
  return (
    <nav aria-label="我的查询" className={`${styles.facet} ${styles.saved}`}>
      <span>我的查询</span>
      <div>
        {saved.map(({ id, name, params, notify }) => (
          <Link key={id} replace to={`?${addressOf(params, filters)}`}>
            {name} {notify && <BellOutlined aria-label="有新项目时通知" />}
          </Link>
        ))}
        <Button type="link" size="small" onClick={() => setManaging(true)}>
          管理
        </Button>
      </div>
      {managing && <ManageDialog saved={saved} onClose={() => setManaging(false)} />}
    </nav>
  );
}
