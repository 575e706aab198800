//! The closed language of branch conditions, such as `days > 3 && !hasRole("manager")`.
//!
//! It reads form fields and the starter's roles and departments, and can do nothing else.

mod check;
mod evaluate;
mod fraction;
mod lex;
mod parse;
mod usage;

use std::collections::{BTreeMap, BTreeSet};

use rust_decimal::Decimal;

use crate::Approver;
pub(crate) use usage::Usage;

pub const MAX_CHARS: usize = 1000;
pub const MAX_DEPTH: usize = 32;

#[derive(Clone, Debug)]
pub struct Condition(Expr);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("第 {position} 个字符处：{message}")]
pub struct ConditionError {
    /// Counted in characters, from 1.
    pub position: usize,
    pub message: String,
}

/// Arithmetic that has no exact result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Incalculable {
    #[error("数值超出范围")]
    Overflow,
    #[error("除数为 0")]
    DivisionByZero,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Number,
    /// Dates and times too: their written form sorts in time order.
    Text,
    Bool,
    /// Several texts, such as the choices of a multi-select.
    List,
}

/// The fields of a form, by key.
pub type FieldTypes = BTreeMap<String, Type>;

#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub enum Value {
    Number(Decimal),
    Text(String),
    Bool(bool),
    List(Vec<String>),
}

/// What a condition can read.
#[derive(Clone, Debug, Default)]
pub struct Scope {
    /// A field that was left empty is absent.
    pub fields: BTreeMap<String, Value>,
    pub starter_roles: BTreeSet<String>,
    /// The starter's department and those above it.
    pub starter_departments: BTreeSet<String>,
}

impl Condition {
    pub fn parse(source: &str) -> Result<Self, ConditionError> {
        parse::parse(&lex::tokens(source)?).map(Self)
    }

    /// Confirms that it gives yes or no on a form with these fields.
    pub fn check(&self, fields: &FieldTypes) -> Result<(), ConditionError> {
        check::expect(&self.0, Type::Bool, fields)
    }

    /// An empty field equals nothing and is neither more nor less than anything.
    pub fn holds(&self, scope: &Scope) -> Result<bool, Incalculable> {
        evaluate::holds(&self.0, scope)
    }

    /// The keys of the fields that it reads.
    pub fn fields(&self) -> BTreeSet<&str> {
        let keys = self.parts().into_iter().filter_map(|part| match part {
            ExprKind::Field(key) => Some(key.as_str()),
            _ => None,
        });
        keys.collect()
    }

    /// The roles and departments that it names outright.
    pub fn groups(&self) -> Vec<Approver> {
        let text = |argument: &Expr| match &argument.kind {
            ExprKind::Literal(Value::Text(text)) => Some(text.clone()),
            _ => None,
        };
        let groups = self.parts().into_iter().filter_map(|part| match part {
            ExprKind::HasRole(code) => Some(Approver::Role { code: text(code)? }),
            ExprKind::InDepartment(id) => Some(Approver::Department { id: text(id)? }),
            _ => None,
        });
        groups.collect()
    }

    fn parts(&self) -> Vec<&ExprKind> {
        let (mut parts, mut pending) = (Vec::new(), vec![&self.0]);
        while let Some(expr) = pending.pop() {
            parts.push(&expr.kind);
            match &expr.kind {
                ExprKind::Literal(_) | ExprKind::Null | ExprKind::Field(_) => {}
                ExprKind::Not(inner)
                | ExprKind::Empty(inner)
                | ExprKind::HasRole(inner)
                | ExprKind::InDepartment(inner) => pending.push(inner),
                ExprKind::All(items) | ExprKind::Any(items) => pending.extend(items),
                ExprKind::Arithmetic(first, rest) => {
                    pending.extend(rest.iter().map(|(_, operand)| operand).chain([&**first]));
                }
                ExprKind::Compare(left, _, right) | ExprKind::Contains(left, right) => {
                    pending.extend([&**left, right]);
                }
                ExprKind::In(item, choices) => pending.extend(choices.iter().chain([&**item])),
            }
        }
        parts
    }
}

#[derive(Clone, Debug)]
struct Expr {
    position: usize,
    kind: ExprKind,
}

#[derive(Clone, Debug)]
enum ExprKind {
    Literal(Value),
    /// Left only where it is misplaced: `x == null` is read as `empty(x)`.
    Null,
    Field(String),
    Not(Box<Expr>),
    All(Vec<Expr>),
    Any(Vec<Expr>),
    /// Operators of one precedence, left to right. Flat, so that only brackets add depth.
    Arithmetic(Box<Expr>, Vec<(Operator, Expr)>),
    Compare(Box<Expr>, Comparison, Box<Expr>),
    In(Box<Expr>, Vec<Expr>),
    Empty(Box<Expr>),
    Contains(Box<Expr>, Box<Expr>),
    HasRole(Box<Expr>),
    InDepartment(Box<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

fn error<T>(position: usize, message: impl Into<String>) -> Result<T, ConditionError> {
    Err(ConditionError { position, message: message.into() })
}
