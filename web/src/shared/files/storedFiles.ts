import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { api } from '@/api/client';
import type { Schemas } from '@/api/client';
import type { UploadOptions } from '@/api/transport';

export type StoredFile = Schemas['StoredFile'];

export const IMAGE_TYPES = 'image/png,image/jpeg,image/gif,image/webp';
export const NOT_AN_IMAGE = '请选择 PNG、JPEG、GIF 或 WebP 格式的图片';

const isImage = (file: StoredFile) => file.mediaType.startsWith('image/');

export function formatSize(bytes: number) {
  if (bytes < 1024) return `${bytes} B`;
  if (bytes < 1024 ** 2) return `${Math.round(bytes / 1024)} KB`;
  if (bytes < 1024 ** 3) return `${(bytes / 1024 ** 2).toFixed(1)} MB`;
  return `${(bytes / 1024 ** 3).toFixed(1)} GB`;
}

export async function uploadFile(file: Blob, options?: UploadOptions) {
  const fields = { isup: '1' };
  return (await api.upload('/sys/common/upload', file, { ...options, fields })).result;
}

/** The server judges by content, so a document that is merely named like an image is refused. */
export async function uploadImage(file: Blob, options?: UploadOptions) {
  if (!file.type.startsWith('image/')) throw new Error(NOT_AN_IMAGE);
  const stored = await uploadFile(file, options);
  if (!isImage(stored)) throw new Error(NOT_AN_IMAGE);
  return stored;
}

/** Names and sizes by stored path. A path that has expired, or is not the user's to read, has none. */
export function useStoredFiles(paths: string[]) {
  return useQuery({
    queryKey: ['files', paths],
    queryFn: () => api.post('/sys/common/fileInfo', { paths }),
    select: (files) => new Map(files.map((file) => [file.path, file])),
    enabled: paths.length > 0,
    placeholderData: keepPreviousData,
  });
}
