//! Turns a cell into the value that its column asks for, or says in Chinese why it cannot.

mod date;
mod number;

use std::collections::HashSet;

use crate::cell::{Cell, Epoch};
use crate::column::Found;
use crate::text::{excerpt, is_digits, narrow, split_names};
use crate::write::CUT_MARK;
use crate::{Choices, Column, Kind, Value};

type Coerced<T> = Result<T, String>;

pub(crate) fn coerce(cell: &Cell, column: &Column, epoch: Epoch) -> Coerced<Value> {
    check_intact(cell)?;
    let value = match &column.kind {
        Kind::Text => Value::Text(one_line(text(cell)?)),
        Kind::LongText => Value::Text(text(cell)?),
        Kind::Code => Value::Text(code(cell)?),
        Kind::Integer => Value::Integer(number::integer(&cell.display())?),
        Kind::Decimal if column.counts_percent => {
            Value::Decimal(number::decimal(cell.display().trim_end_matches(['%', '％']))?)
        }
        Kind::Decimal => Value::Decimal(number::decimal(&cell.display())?),
        Kind::Date => Value::Date(date::moment(cell, epoch)?.date()),
        Kind::DateTime => Value::DateTime(date::moment(cell, epoch)?),
        Kind::Time => Value::Time(date::time(cell)?),
        Kind::Choice(choices) => Value::Text(choice(&cell.display(), choices)?),
        Kind::MultiChoice(choices) => Value::List(multi_choice(&cell.display(), choices)?),
    };
    match (&value, column.max_chars) {
        (Value::Text(text), Some(limit)) if text.chars().count() > limit => {
            Err(format!("最多 {limit} 个字，现有 {} 个", text.chars().count()))
        }
        _ => Ok(value),
    }
}

fn check_intact(cell: &Cell) -> Coerced<()> {
    match cell {
        Cell::Error(error) => Err(format!("单元格是错误值 {error}，请改成实际内容")),
        Cell::Uncalculated => Err("公式没有计算结果，请用 Excel 或 WPS 打开并保存一次".to_owned()),
        Cell::Text(text) if text.contains(char::REPLACEMENT_CHARACTER) => {
            Err("含有乱码，请重新输入，或把文件另存为 xlsx".to_owned())
        }
        Cell::Text(text) if text.ends_with(CUT_MARK) => Err("内容在导出时被截断，不能再导入".to_owned()),
        _ => Ok(()),
    }
}

fn text(cell: &Cell) -> Coerced<String> {
    let text = cell.display();
    Ok(number::undo_excel_exponent(&text)?.unwrap_or(text))
}

fn one_line(text: String) -> String {
    if !text.contains(['\n', '\t']) {
        return text;
    }
    text.split(['\n', '\t']).map(str::trim).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

fn code(cell: &Cell) -> Coerced<String> {
    if matches!(cell, Cell::DateTime(_) | Cell::Time(_)) {
        return Err("内容被 Excel 转成了日期或时间，请把单元格设为文本格式后重新输入".to_owned());
    }
    let code: String = one_line(text(cell)?).chars().map(narrow).collect();
    // People type an apostrophe to keep digits as text, and some programs save it.
    let guarded = code.strip_prefix('\'').filter(|digits| is_digits(digits));
    // Others write every number as a float. A short one, such as 2.0, may well be meant.
    let floated = code.strip_suffix(".0").filter(|digits| digits.len() > 2 && is_digits(digits));
    Ok(guarded.or(floated).map(str::to_owned).unwrap_or(code))
}

fn choice(text: &str, choices: &Choices) -> Coerced<String> {
    match choices.find(text) {
        Found::Value(value) => Ok(value.to_owned()),
        Found::Several(values) => {
            Err(format!("「{}」有重名，请改填编码：{}", excerpt(text), excerpt(&values.join("、"))))
        }
        Found::Nothing if choices.texts().len() == 0 => {
            Err(format!("没有「{}」，这一列目前没有可选的内容", excerpt(text)))
        }
        Found::Nothing => Err(format!("没有「{}」，可填：{}", excerpt(text), choices.summary())),
    }
}

fn multi_choice(text: &str, choices: &Choices) -> Coerced<Vec<String>> {
    let names = split_names(text, |name| !matches!(choices.find(name), Found::Nothing));
    let mut values = names.into_iter().map(|name| choice(name, choices)).collect::<Coerced<Vec<_>>>()?;
    let mut seen = HashSet::new();
    values.retain(|value| seen.insert(value.clone()));
    Ok(values)
}
