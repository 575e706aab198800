//! Ids are 32 hex characters.

use sha2::{Digest, Sha256};

use crate::time::Timestamp;

/// A fresh id that sorts after those made before it.
pub fn new_id() -> String {
    uuid::Uuid::now_v7().simple().to_string()
}

/// Sorts after every id made before `time`, and before all later ones.
pub fn first_at(time: Timestamp) -> String {
    format!("{:012x}{:020}", time.0.max(0), 0)
}

/// The id of a built-in row: the same on every installation, so that a later release finds it again.
pub fn builtin_id(kind: &str, name: &str) -> String {
    hex::encode(&Sha256::digest(format!("{kind}:{name}"))[..16])
}
