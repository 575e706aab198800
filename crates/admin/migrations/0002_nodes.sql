CREATE TABLE sys_node (
    id TEXT NOT NULL PRIMARY KEY,
    host TEXT NOT NULL,
    listen TEXT NOT NULL,
    version TEXT NOT NULL,
    calls BIGINT NOT NULL,
    faults BIGINT NOT NULL,
    sockets BIGINT NOT NULL,
    memory_bytes BIGINT,
    disk_free_bytes BIGINT,
    disk_size_bytes BIGINT,
    start_time BIGINT NOT NULL,
    seen_time BIGINT NOT NULL
);
