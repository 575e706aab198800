//! Which project a notice belongs to: by code and purchaser, else by name and purchaser.

use std::collections::HashSet;

use chrono::NaiveDate;
use extract::NoticeType;
use platform::prelude::*;
use sea_orm::FromQueryResult;

use crate::entity::notice::{self, Column};

/// Without a purchaser to go by, a shorter code or name could be anybody's.
const TELLING_CODE: usize = 10;
const TELLING_NAME: usize = 12;
/// Lots are tendered and awarded within so long of each other.
const LOT_DAYS: i64 = 90;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Step {
    notice_type: NoticeType,
    publish_date: Option<NaiveDate>,
}

impl Step {
    fn of(fields: &str) -> Option<Self> {
        serde_json::from_str(fields).ok()
    }

    /// Whether this opens the purchase anew, long after `other` had got further.
    fn starts_over(&self, other: &Self) -> bool {
        let days_later = self.publish_date.zip(other.publish_date).map(|(own, its)| (own - its).num_days());
        matches!(other.notice_type, NoticeType::Tender | NoticeType::Award)
            && self.notice_type <= NoticeType::Tender
            && self.notice_type < other.notice_type
            && days_later > Some(LOT_DAYS)
    }
}

#[derive(FromQueryResult)]
struct Kin {
    id: String,
    project_id: String,
    source_id: Option<String>,
    code_key: Option<String>,
    name_key: String,
    purchaser_key: Option<String>,
    fields: String,
}

/// The stored notices that share a code or a name with some others, oldest first.
pub struct Kindred(Vec<Kin>);

impl Kindred {
    pub async fn of(db: &Db, notices: &[notice::Model]) -> Result<Self> {
        let related = Condition::any()
            .add(db.is_in(Column::CodeKey, notices.iter().flat_map(|notice| &notice.code_key)))
            .add(db.is_in(Column::NameKey, notices.iter().map(|notice| &notice.name_key)));
        let kin = (notice::Entity::find().filter(related).select_only())
            .columns([Column::Id, Column::ProjectId, Column::SourceId])
            .columns([Column::CodeKey, Column::NameKey, Column::PurchaserKey, Column::Fields]);
        let mut kin = kin.into_model::<Kin>().all(db).await?;
        kin.sort_by(|a, b| a.id.cmp(&b.id));
        Ok(Self(kin))
    }

    /// For a notice that is about to be stored.
    pub fn add(&mut self, new: &notice::Model) {
        self.0.push(Kin {
            id: new.id.clone(),
            project_id: new.project_id.clone(),
            source_id: new.source_id.clone(),
            code_key: new.code_key.clone(),
            name_key: new.name_key.clone(),
            purchaser_key: new.purchaser_key.clone(),
            fields: new.fields.clone(),
        });
    }

    /// The project of another notice of the same undertaking.
    pub fn project_of(&self, new: &notice::Model) -> Option<String> {
        let others = || self.0.iter().filter(|kin| kin.id != new.id);
        let same_code = |kin: &Kin| new.code_key.is_some() && kin.code_key == new.code_key;
        let same_name = |kin: &Kin| kin.name_key == new.name_key;
        let same_source = |kin: &Kin| new.source_id.is_some() && kin.source_id == new.source_id;
        let same_purchaser =
            |kin: &Kin| new.purchaser_key.is_some() && kin.purchaser_key == new.purchaser_key;
        let purchaser_unknown = |kin: &Kin| new.purchaser_key.is_none() || kin.purchaser_key.is_none();
        let code_tells = new.code_key.as_ref().is_some_and(|code| code.chars().count() >= TELLING_CODE);
        let name_tells = new.name_key.chars().count() >= TELLING_NAME;
        // The same purchase under another code, or begun again, is another year's or another attempt.
        let coded_otherwise = |kin: &Kin| new.code_key.is_some() && kin.code_key.is_some() && !same_code(kin);
        let begun_again = |kin: &Kin| {
            let steps = Step::of(&new.fields).zip(Step::of(&kin.fields));
            steps.is_some_and(|(own, its)| own.starts_over(&its) || its.starts_over(&own))
        };
        let apart: HashSet<&String> = others()
            .filter(|kin| same_name(kin) && (coded_otherwise(kin) || begun_again(kin)))
            .map(|kin| &kin.project_id)
            .collect();
        let by_name = |kin: &Kin| same_name(kin) && !apart.contains(&kin.project_id);

        let attempts: [&dyn Fn(&Kin) -> bool; 5] = [
            &|kin| same_code(kin) && same_purchaser(kin),
            &|kin| same_code(kin) && purchaser_unknown(kin) && same_name(kin),
            &|kin| same_code(kin) && purchaser_unknown(kin) && code_tells,
            &|kin| by_name(kin) && same_purchaser(kin),
            &|kin| by_name(kin) && purchaser_unknown(kin) && name_tells && same_source(kin),
        ];
        let kin = attempts.iter().find_map(|fits| others().rfind(|kin| fits(kin)))?;
        Some(kin.project_id.clone())
    }
}
