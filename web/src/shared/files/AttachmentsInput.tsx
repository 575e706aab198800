import { UploadOutlined } from '@ant-design/icons';
import { useEffect, useRef } from 'react';
import { splitCommas } from '../commaList';
import { FileButton } from './FileButton';
import { FileList } from './FileList';
import { uploadFile } from './storedFiles';
import { UploadList } from './UploadList';
import { useUploads } from './useUploads';

interface AttachmentsInputProps {
  /** Stored paths, joined by commas. */
  value?: string | null;
  onChange?: (value: string) => void;
  accept?: string;
  /** One file is chosen at a time, and takes the place of the last. */
  single?: boolean;
  disabled?: boolean;
}

export function AttachmentsInput(props: AttachmentsInputProps) {
  const { value, onChange, accept, single, disabled } = props;
  const uploads = useUploads(uploadFile);
  // Uploads end long after the render that began them, and two may end between renders.
  const latest = useRef({ value, onChange });
  useEffect(() => {
    latest.current = { value, onChange };
  });

  function change(edit: (paths: string[]) => string[]) {
    latest.current.value = edit(splitCommas(latest.current.value)).join(',');
    latest.current.onChange?.(latest.current.value);
  }

  async function add(file: File) {
    const stored = await uploads.start(file);
    if (stored) change((paths) => [...(single ? [] : paths), stored.path]);
  }

  const remove = (path: string) => change((paths) => paths.filter((other) => other !== path));
  return (
    <div>
      <FileButton
        multiple={!single}
        accept={accept}
        disabled={disabled}
        icon={<UploadOutlined aria-hidden />}
        onFiles={(files) => files.forEach((file) => void add(file))}
      >
        添加附件
      </FileButton>
      <FileList paths={value} onRemove={disabled ? undefined : remove} />
      <UploadList {...uploads} />
    </div>
  );
}
