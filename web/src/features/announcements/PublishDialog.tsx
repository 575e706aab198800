import { Form, Radio } from 'antd';
import { useState } from 'react';
import { api } from '@/api/client';
import type { Announcement } from '@/shared/announcements/inbox';
import { DateInput } from '@/shared/form/DateInput';
import { FormDialog } from '@/shared/form/FormDialog';
import { useAfterSave } from '@/shared/form/useSave';
import { required } from '@/shared/form/validators';
import { Audience } from './Audience';

const TIMINGS = [
  { value: false, label: '立即发布' },
  { value: true, label: '定时发布' },
];

export function PublishDialog({ notice, onClose }: { notice: Announcement; onClose: () => void }) {
  const [later, setLater] = useState(false);
  const refresh = useAfterSave();
  const { id, revision } = notice;

  async function publish({ scheduleTime }: { scheduleTime?: string }) {
    try {
      const body = { id, revision, scheduleTime };
      return await api.call('post', '/sys/annountCement/doReleaseData', { body });
    } catch (error) {
      // The list holds the revision that the next try will send.
      refresh();
      throw error;
    }
  }

  return (
    <FormDialog title="发布公告" okText="发布" width={480} onClose={onClose} submit={publish}>
      <p style={{ marginTop: 0, overflowWrap: 'anywhere' }}>
        “{notice.titile}”将发给：
        <strong>
          <Audience notice={notice} />
        </strong>
        。{notice.sendTime && '重新发布后，阅读记录将从头计算。'}
      </p>
      <Form.Item>
        <Radio.Group
          aria-label="发布方式"
          options={TIMINGS}
          value={later}
          onChange={({ target }) => setLater(target.value === true)}
        />
      </Form.Item>
      {later && (
        <Form.Item name="scheduleTime" label="发布时间" rules={[required('请选择发布时间')]}>
          <DateInput showTime />
        </Form.Item>
      )}
    </FormDialog>
  );
}
