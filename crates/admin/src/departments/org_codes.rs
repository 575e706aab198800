//! A new department's code: its parent's, then a letter and two digits.

use std::collections::HashMap;

use platform::entity::depart;
use platform::prelude::*;
use sea_orm::sea_query::{OnConflict, Query};

const RETIRED: &str = "sys_retired_org_code";
const PER_LETTER: u32 = 99;
const MOST: u32 = 26 * PER_LETTER;

/// The highest number given out after each prefix. A moved department keeps its code, so this goes by the
/// codes and not by the tree.
#[derive(Default)]
pub struct OrgCodes(HashMap<String, u32>);

impl OrgCodes {
    pub fn new<'a>(taken: impl IntoIterator<Item = &'a str>) -> Self {
        let mut codes = Self::default();
        taken.into_iter().for_each(|code| codes.reserve(code));
        codes
    }

    pub fn reserve(&mut self, code: &str) {
        if let [.., letter @ b'A'..=b'Z', tens @ b'0'..=b'9', ones @ b'0'..=b'9'] = *code.as_bytes() {
            let number =
                u32::from(letter - b'A') * PER_LETTER + u32::from((tens - b'0') * 10 + (ones - b'0'));
            let highest = self.0.entry(code[..code.len() - 3].to_owned()).or_default();
            *highest = number.max(*highest);
        }
    }

    /// `parent_code` is empty at the top.
    pub fn next(&mut self, parent_code: &str) -> Result<String> {
        let highest = self.0.entry(parent_code.to_owned()).or_default();
        if *highest >= MOST {
            return Err(Error::field("parentId", format!("一个部门最多可添加 {MOST} 个直属下级")));
        }
        let (letter, digits) = (char::from(b'A' + (*highest / PER_LETTER) as u8), *highest % PER_LETTER + 1);
        *highest += 1;
        Ok(format!("{parent_code}{letter}{digits:02}"))
    }
}

/// The codes of deleted departments.
pub async fn retired(db: &Db) -> Result<Vec<String>> {
    Ok(db.texts(Query::select().column("org_code").from(RETIRED)).await?)
}

/// For departments that are about to be deleted.
pub async fn retire(db: &Db, depart_ids: &[String]) -> Result<()> {
    let doomed = depart::Entity::find().filter(db.is_in(depart::Column::Id, depart_ids));
    let codes = doomed.select_only().column(depart::Column::OrgCode).into_query();
    let mut insert = Query::insert();
    insert.into_table(RETIRED).columns(["org_code"]).select_from(codes).map_err(Error::internal)?;
    insert.on_conflict(OnConflict::column("org_code").do_nothing().to_owned());
    Ok(db.execute(&insert).await.map(drop)?)
}

#[cfg(test)]
mod tests {
    use super::OrgCodes;

    #[test]
    fn a_code_is_one_past_the_highest_with_its_prefix() {
        let mut codes = OrgCodes::new(["A01", "A03", "A01A99", "A03Z99", "总行", "A031"]);
        let next = ["", "A01", "A01", "A02"].map(|parent| codes.next(parent).unwrap());
        assert_eq!(next, ["A04", "A01B01", "A01B02", "A02A01"]);
        assert!(codes.next("A03").is_err());
    }
}
