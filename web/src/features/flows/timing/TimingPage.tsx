import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Button, Card, Skeleton, Table } from 'antd';
import type { TableColumnType } from 'antd';
import dayjs from 'dayjs';
import type { Dayjs } from 'dayjs';
import { useState } from 'react';
import { useParams } from 'react-router';
import { api } from '@/api/client';
import type { Schemas } from '@/api/client';
import { FlowDiagram } from '@/shared/diagram/FlowDiagram';
import { isTask } from '@/shared/diagram/graph';
import type { Graph } from '@/shared/diagram/graph';
import { durationText } from '@/shared/diagram/words';
import { DATE_FORMAT } from '@/shared/form/DateInput';
import { DateRangeInput } from '@/shared/form/DateRangeInput';
import type { DateRange } from '@/shared/form/DateRangeInput';
import { LoadError } from '@/shared/LoadError';
import { useTabTitle } from '@/shared/tab';
import { useDefinition, useFields, useVersionGraph } from '../definition';
import styles from './Timing.module.css';

type Timing = Schemas['FlowTiming'];
type Spent = Pick<Timing['nodes'][number], 'finished' | 'averageSeconds' | 'longestSeconds'>;

const lastDays = (days: number): [Dayjs, Dayjs] => [dayjs().subtract(days - 1, 'day'), dayjs()];
const presets = () =>
  [7, 30, 90, 365].map((days) => ({ label: `近 ${days} 天`, value: lastDays(days) }));

function spentColumns<Row extends Spent>(): TableColumnType<Row>[] {
  const column = (key: keyof Spent, title: string): TableColumnType<Row> => ({
    key,
    title,
    align: 'right',
    sorter: (a, b) => a[key] - b[key],
    defaultSortOrder: key === 'averageSeconds' ? 'descend' : undefined,
    render: (_, row) =>
      key === 'finished' ? row[key] : row.finished > 0 ? durationText(row[key], 2) : '—',
  });
  return [
    column('finished', '已办'),
    column('averageSeconds', '平均'),
    { ...column('longestSeconds', '最长'), responsive: ['md'] },
  ];
}

/** Each step's average, and under it who takes longest there or how many are waiting. */
function marksOf(graph: Graph, { nodes, handlers }: Timing) {
  const slowest = Math.max(1, ...nodes.map(({ averageSeconds }) => averageSeconds));
  const captions = Object.fromEntries(graph.nodes.filter(isTask).map(({ id }) => [id, '没有记录']));
  const meters: Record<string, number> = {};
  for (const { nodeId, finished, averageSeconds, open } of nodes) {
    const [last, another] = handlers
      .filter((handler) => handler.nodeId === nodeId)
      .sort((a, b) => b.averageSeconds - a.averageSeconds);
    const who =
      last && (another ? `最慢 ${last.name} ${durationText(last.averageSeconds, 1)}` : last.name);
    captions[nodeId] =
      finished > 0 ? `平均 ${durationText(averageSeconds, 2)}\n${who ?? ''}` : `${open} 件待办`;
    if (finished > 0) meters[nodeId] = averageSeconds / slowest;
  }
  return { captions, meters };
}

const TABLE = { size: 'small', scroll: { x: 'max-content' }, showSorterTooltip: false } as const;

export default function TimingPage() {
  const { id = '' } = useParams();
  const definition = useDefinition(id);
  const flow = definition.data;
  const version = useVersionGraph(flow?.processDefinitionId);
  const { fields } = useFields(flow?.formCode);
  const [period, setPeriod] = useState((): DateRange => {
    const [begin, end] = lastDays(90);
    return [begin.format(DATE_FORMAT), end.format(DATE_FORMAT)];
  });
  const [nodeId, setNodeId] = useState<string>();
  const [from, to] = period.map((day) => day || undefined);
  const timing = useQuery({
    queryKey: ['flowTiming', id, from, to],
    queryFn: ({ signal }) => api.get('/process/tPProcess/timing', { id, from, to }, { signal }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
  useTabTitle(flow && `${flow.processName}耗时`);
  const graph = flow?.processDefinitionId ? version.data?.graph : flow?.graph;
  const failed = [definition, version, timing].find(({ error }) => error);
  const { nodes = [], handlers = [] } = timing.data ?? {};
  const table = {
    ...TABLE,
    loading: timing.isFetching,
    locale: { emptyText: '这段时间没有办理记录' },
  };

  return (
    <div className={styles.page}>
      <Card className={styles.heading}>
        <div>
          <h1>{flow?.processName ?? '耗时分析'}</h1>
          <p>
            从收到待办到办完，含各个版本{timing.data && `，共 ${timing.data.requests} 份申请`}。
          </p>
        </div>
        <DateRangeInput
          classNames={{ popup: { root: styles.calendar } }}
          presets={presets()}
          value={period}
          onChange={setPeriod}
        />
      </Card>
      {failed && <LoadError error={failed.error} onRetry={failed.refetch} />}
      <div className={styles.columns}>
        <Card>
          {graph && timing.data ? (
            <FlowDiagram
              graph={graph}
              fields={fields}
              {...marksOf(graph, timing.data)}
              onNodeClick={setNodeId}
            />
          ) : (
            <Skeleton active={!failed} />
          )}
        </Card>
        <div className={styles.page}>
          <Card title="各节点">
            <Table<Timing['nodes'][number]>
              {...table}
              aria-label="各节点"
              rowKey="nodeId"
              pagination={false}
              dataSource={nodes}
              columns={[
                { dataIndex: 'nodeName', title: '节点' },
                ...spentColumns<Timing['nodes'][number]>(),
                { dataIndex: 'open', title: '待办', align: 'right' },
              ]}
            />
          </Card>
          <Card
            title="各办理人"
            extra={
              nodeId && (
                <Button type="link" size="small" onClick={() => setNodeId(undefined)}>
                  显示所有节点
                </Button>
              )
            }
          >
            <Table<Timing['handlers'][number]>
              {...table}
              aria-label="各办理人"
              rowKey={(row) => `${row.nodeId} ${row.username}`}
              pagination={{ hideOnSinglePage: true }}
              dataSource={handlers.filter((row) => !nodeId || row.nodeId === nodeId)}
              columns={[
                { dataIndex: 'name', title: '办理人' },
                { dataIndex: 'nodeName', title: '节点' },
                ...spentColumns<Timing['handlers'][number]>(),
              ]}
            />
          </Card>
        </div>
      </div>
    </div>
  );
}
