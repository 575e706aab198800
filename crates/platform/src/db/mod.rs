//! One query code base for SQLite and PostgreSQL. Their differences are settled here and in `list`.

pub(crate) mod connect;
mod later;
mod link;
pub mod migrate;
mod statements;
pub(crate) mod tally;
mod tx;

use futures_util::TryStreamExt;
pub use later::{Later, Waiting};
pub use link::Link;
use sea_orm::sea_query::{ArrayType, Expr, ExprTrait, LikeExpr, SelectStatement};
use sea_orm::{
    ConnectionTrait, DatabaseConnection, DatabaseTransaction, DbBackend, DbErr, EntityTrait, ExecResult,
    IntoActiveModel, ModelTrait, QueryResult, Statement, Value,
};
pub use tx::{Origin, Tx};

/// PostgreSQL keeps the plan for a list written out, but plans `ANY` afresh each time, which for so few values
/// takes longer than the query.
const FEW: usize = 5;

/// Where a query runs: the read-only pool of `App::db`, or the transaction of `Tx::db`.
pub enum Db {
    Pool(DatabaseConnection, Link),
    Transaction(DatabaseTransaction, Link, Waiting),
}

type ActiveOf<M> = <<M as ModelTrait>::Entity as EntityTrait>::ActiveModel;

impl Db {
    pub fn is_postgres(&self) -> bool {
        self.get_database_backend() == DbBackend::Postgres
    }

    pub fn later(&self) -> Later<'_> {
        Later(self)
    }

    pub async fn insert<M>(&self, row: &M) -> Result<(), DbErr>
    where
        M: ModelTrait + IntoActiveModel<ActiveOf<M>>,
    {
        self.insert_all(vec![row.clone()]).await
    }

    pub async fn insert_all<M>(&self, rows: Vec<M>) -> Result<(), DbErr>
    where
        M: ModelTrait + IntoActiveModel<ActiveOf<M>>,
    {
        for insert in statements::inserts(rows) {
            self.execute(&insert).await?;
        }
        Ok(())
    }

    /// Inserts the new rows and rewrites those whose key exists, which were loaded with `lock_exclusive`.
    pub async fn save_all<M>(&self, rows: Vec<M>) -> Result<(), DbErr>
    where
        M: ModelTrait + IntoActiveModel<ActiveOf<M>>,
    {
        for save in statements::saves(rows) {
            self.execute(&save).await?;
        }
        Ok(())
    }

    /// The one text column of a query that may have very many rows, without the weight of whole rows.
    pub async fn texts(&self, query: &SelectStatement) -> Result<Vec<String>, DbErr> {
        let text = |row: QueryResult| std::future::ready(row.try_get_by_index::<String>(0));
        match self {
            Self::Pool(pool, link) => {
                let read = async {
                    let rows = sea_orm::StreamTrait::stream(pool, query).await?;
                    rows.and_then(text).try_collect::<Vec<String>>().await
                };
                tally::count();
                link.guard(read).await
            }
            Self::Transaction(..) => {
                self.query_all(query).await?.iter().map(|row| row.try_get_by_index(0)).collect()
            }
        }
    }

    /// Writes every column of a row that was loaded with `lock_exclusive`.
    pub async fn update<M>(&self, row: &M) -> Result<(), DbErr>
    where
        M: ModelTrait + IntoActiveModel<ActiveOf<M>>,
    {
        self.execute(&statements::update(row)?).await.map(drop)
    }

    /// `IN` for any number of texts.
    pub fn is_in<S: AsRef<str>>(&self, column: impl IntoExpr, texts: impl IntoIterator<Item = S>) -> Expr {
        let texts: Vec<String> = texts.into_iter().map(|text| text.as_ref().to_owned()).collect();
        if self.is_postgres() && (1..=FEW).contains(&texts.len()) {
            column.expr().is_in(texts)
        } else if self.is_postgres() {
            let array =
                Value::Array(ArrayType::String, Some(Box::new(texts.into_iter().map(Value::from).collect())));
            Expr::cust_with_exprs("$1 = ANY($2)", [column.expr(), array.into()])
        } else {
            let array = serde_json::Value::from(texts).to_string();
            Expr::cust_with_exprs("? IN (SELECT value FROM json_each(?))", [column.expr(), array.into()])
        }
    }

    /// As [`Db::is_in`], for whole numbers.
    pub fn is_among(&self, column: impl IntoExpr, numbers: impl IntoIterator<Item = i64>) -> Expr {
        if self.is_postgres() {
            let array = Value::Array(
                ArrayType::BigInt,
                Some(Box::new(numbers.into_iter().map(Value::from).collect())),
            );
            Expr::cust_with_exprs("$1 = ANY($2)", [column.expr(), array.into()])
        } else {
            let array = serde_json::Value::from_iter(numbers).to_string();
            Expr::cust_with_exprs("? IN (SELECT value FROM json_each(?))", [column.expr(), array.into()])
        }
    }

    /// Whatever the letter case; `%` and `_` are literal.
    pub fn contains(&self, column: impl IntoExpr, text: &str) -> Expr {
        self.like(column.expr(), "%", text, "%")
    }

    /// As [`Db::contains`], for a column that is kept in lower case. PostgreSQL scans it several times faster.
    pub fn contains_lowered(&self, column: impl IntoExpr, text: &str) -> Expr {
        column.expr().like(self.pattern("%", &text.to_lowercase(), "%"))
    }

    pub(crate) fn like(&self, column: Expr, before: &str, text: &str, after: &str) -> Expr {
        let pattern = self.pattern(before, text, after);
        // SQLite ignores letter case by default.
        if self.is_postgres() && text.contains(|c: char| c.is_ascii_alphabetic()) {
            sea_orm::sea_query::extension::postgres::PgExpr::ilike(column, pattern)
        } else {
            column.like(pattern)
        }
    }

    fn pattern(&self, before: &str, text: &str, after: &str) -> LikeExpr {
        let text = text.replace('\\', r"\\").replace('%', r"\%").replace('_', r"\_");
        let pattern = LikeExpr::new(format!("{before}{text}{after}"));
        // PostgreSQL escapes with a backslash by default.
        if self.is_postgres() { pattern } else { pattern.escape('\\') }
    }
}

/// An entity's column, or an expression wrapped in [`Sql`].
pub trait IntoExpr {
    fn expr(self) -> Expr;

    fn is_nullable(&self) -> bool;
}

impl<C: sea_orm::ColumnTrait> IntoExpr for C {
    fn expr(self) -> Expr {
        Expr::col(self.as_column_ref())
    }

    fn is_nullable(&self) -> bool {
        self.def().is_null()
    }
}

pub struct Sql(pub Expr);

impl IntoExpr for Sql {
    fn expr(self) -> Expr {
        self.0
    }

    fn is_nullable(&self) -> bool {
        true
    }
}

macro_rules! on_connection {
    ($db:ident.$($call:tt)+) => {{
        tally::count();
        match $db {
            Db::Pool(pool, link) => link.guard(pool.$($call)+).await,
            Db::Transaction(transaction, link, _) => {
                Box::pin($db.send_waiting()).await?;
                link.guard(transaction.$($call)+).await
            }
        }
    }};
}

#[async_trait::async_trait]
impl ConnectionTrait for Db {
    fn get_database_backend(&self) -> DbBackend {
        match self {
            Self::Pool(pool, _) => pool.get_database_backend(),
            Self::Transaction(transaction, ..) => transaction.get_database_backend(),
        }
    }

    async fn execute_raw(&self, statement: Statement) -> Result<ExecResult, DbErr> {
        on_connection!(self.execute_raw(statement))
    }

    async fn execute_unprepared(&self, sql: &str) -> Result<ExecResult, DbErr> {
        on_connection!(self.execute_unprepared(sql))
    }

    async fn query_one_raw(&self, statement: Statement) -> Result<Option<QueryResult>, DbErr> {
        on_connection!(self.query_one_raw(statement))
    }

    async fn query_all_raw(&self, statement: Statement) -> Result<Vec<QueryResult>, DbErr> {
        on_connection!(self.query_all_raw(statement))
    }
}

/// Marks an edited row: a new revision, by whom and when.
#[macro_export]
macro_rules! touch {
    ($row:expr, $tx:expr) => {{
        $row.revision += 1;
        $row.update_by = $tx.author();
        $row.update_time = Some($tx.now());
    }};
}
