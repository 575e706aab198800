import { App, Button, Collapse, Flex, Form, Input, Space, Switch } from 'antd';
import { useState } from 'react';
import { api } from '@/api/client';
import type { Schemas } from '@/api/client';
import { saveFile } from '@/api/transport';
import { FileButton } from '@/shared/files/FileButton';
import { RecordDialog } from '@/shared/form/RecordDialog';
import { required } from '@/shared/form/validators';
import { ScheduleInput } from '@/shared/ScheduleInput';
import { useShowError } from '@/shared/useShowError';
import { AccessFields } from './AccessFields';
import { Preview } from './Preview';
import { readRuleFile, writeRuleFile } from './ruleFile';
import type { RuleFile } from './ruleFile';
import { countRules } from './rules';
import { RulesInput } from './RulesInput';
import styles from './Source.module.css';
import { TemplateMenu, TemplateNote, TemplateOffer, useTemplates } from './Templates';
import type { Template } from './Templates';
import { usePreview } from './usePreview';
import type { Values } from './usePreview';

interface SourceDialogProps {
  record?: Schemas['CollectSource'];
  onClose: () => void;
}

export function SourceDialog({ record, onClose }: SourceDialogProps) {
  const [form] = Form.useForm<Values>();
  const { message } = App.useApp();
  const showError = useShowError();
  const values: Values = Form.useWatch([], form) ?? {};
  const address = values.listUrl?.trim() ?? '';
  const ruleCount = countRules(values.rules);
  const preview = usePreview(values, record);
  const templates = useTemplates(address);
  const [template, setTemplate] = useState<Template>();

  /** Takes the rules, and the name and address only where none is typed. */
  function load({ name, listUrl, rules }: RuleFile) {
    form.setFields([
      { name: 'rules', value: rules },
      { name: 'name', value: values.name || name, errors: [] },
      { name: 'listUrl', value: address || listUrl, errors: [] },
    ]);
    // An address that the user did not paste is not visited unasked.
    if (!address) preview.restAt(form.getFieldsValue());
    setTemplate(undefined);
  }

  function applyTemplate(chosen: Template) {
    load({ name: chosen.name, listUrl: chosen.exampleUrl ?? undefined, rules: chosen.rules });
    if (!record) form.setFieldValue('enabled', false);
    setTemplate(chosen);
  }

  async function importRules([file]: File[]) {
    if (!file) return;
    load(await readRuleFile(file));
    void message.success('已导入规则');
  }

  function exportRules() {
    const name = values.name || undefined;
    const text = writeRuleFile({ name, listUrl: address, rules: values.rules ?? {} });
    saveFile(new Blob([text], { type: 'application/json' }), `${name ?? '采集源'}.规则.json`);
  }

  const rules = (
    <>
      <Flex wrap gap={8}>
        <Button
          size="small"
          disabled={!preview.found || preview.isBehind}
          onClick={() => form.setFieldValue('rules', preview.found?.rules)}
        >
          填入识别结果
        </Button>
        <Button size="small" disabled={ruleCount === 0} onClick={() => load({ rules: {} })}>
          清空规则
        </Button>
        <Button size="small" onClick={exportRules}>
          导出规则
        </Button>
      </Flex>
      <Form.Item name="rules" noStyle>
        <RulesInput proposed={preview.found?.rules} fields={preview.found?.fields} />
      </Form.Item>
    </>
  );
  const fellShort = preview.error || (preview.found && !preview.found.nextUrl);

  return (
    <RecordDialog<Values>
      noun="采集源"
      width={1080}
      form={form}
      record={record}
      defaults={{ enabled: true, delayMs: 1000, maxPages: 10 }}
      onClose={onClose}
      reload={(id) => api.get('/reptile/source/list', { id, pageNo: 1 })}
      create={(body) => api.call('post', '/reptile/source/add', { body })}
      update={(body) => api.call('put', '/reptile/source/edit', { body })}
    >
      <div className={styles.layout}>
        <Form.Item
          required
          label="列表页网址"
          htmlFor="source-list-url"
          extra={
            <div className={styles.starts}>
              也可以
              <TemplateMenu templates={templates} onChoose={applyTemplate} />或
              <FileButton
                size="small"
                type="link"
                accept=".json,application/json"
                onFiles={(files) => void importRules(files).catch(showError)}
              >
                导入规则文件
              </FileButton>
            </div>
          }
        >
          <Space.Compact block>
            <Form.Item name="listUrl" noStyle rules={[required('请输入列表页网址')]}>
              <Input id="source-list-url" inputMode="url" placeholder="粘贴公告列表第一页的网址" />
            </Form.Item>
            <Button loading={preview.isLoading} disabled={!address} onClick={preview.ask}>
              预览
            </Button>
          </Space.Compact>
        </Form.Item>
        <Preview preview={preview} hasAddress={address !== ''}>
          {template && <TemplateNote {...template} isOff={!values.enabled} />}
          {fellShort && ruleCount === 0 && (
            <TemplateOffer templates={templates} onChoose={applyTemplate} />
          )}
        </Preview>
        <div>
          <Form.Item name="name" label="名称" rules={[required('请输入名称')]}>
            <Input maxLength={100} placeholder="如 省政府采购网 · 中标公告" />
          </Form.Item>
          <Form.Item name="cron" label="定时同步">
            <ScheduleInput />
          </Form.Item>
          <Form.Item name="enabled" label="启用" extra="停用后不再定时同步，也不参加“同步全部”">
            <Switch />
          </Form.Item>
          <Collapse
            size="small"
            defaultActiveKey={record?.trouble === 'unmatched' ? ['rules'] : []}
            items={[
              {
                key: 'rules',
                label: `识别规则（${ruleCount ? `已填 ${ruleCount} 项` : '自动'}）`,
                forceRender: true,
                children: rules,
              },
              {
                key: 'access',
                label: '访问设置',
                forceRender: true,
                children: <AccessFields hasSecretHeaders={record?.hasSecretHeaders ?? false} />,
              },
            ]}
          />
        </div>
      </div>
    </RecordDialog>
  );
}
