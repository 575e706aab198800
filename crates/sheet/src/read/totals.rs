//! Lines that sum up or sign a table, and are none of its rows.

use super::{Header, Row};
use crate::text::match_key;
use crate::{Column, Kind};

const TOTALS: [&str; 5] = ["合计", "总计", "共计", "小计", "total"];
const LABELS: [&str; 9] = ["制表", "制表人", "填表人", "填报人", "审核", "审核人", "注", "备注", "说明"];

/// Removes them, and returns their row numbers.
pub(super) fn take(rows: &mut Vec<Row>, columns: &[Column], header: &Header) -> Vec<u32> {
    let is_footer = |row: &mut Row| is_total(row) || is_signature(row);
    let mut lines: Vec<_> = std::iter::from_fn(|| rows.pop_if(is_footer)).map(|row| row.line).collect();
    // Among the rows, 合计 beside a code or a name may well be data.
    let may_hold_a_sum = |position: u32| {
        let column = header.positions.iter().position(|found| *found == Some(position));
        column.is_none_or(|at| matches!(columns[at].kind, Kind::Integer | Kind::Decimal | Kind::LongText))
    };
    let is_subtotal = |row: &mut Row| {
        row.cells.len() > 1 && is_total(row) && row.cells[1..].iter().all(|(at, _)| may_hold_a_sum(*at))
    };
    lines.extend(rows.extract_if(.., is_subtotal).map(|row| row.line));
    lines.sort_unstable();
    lines
}

fn texts(row: &Row) -> impl Iterator<Item = String> {
    row.cells.iter().map(|(_, cell)| match_key(&cell.display()))
}

fn is_total(row: &Row) -> bool {
    let is_figure = |text: String| {
        text.trim_start_matches(['¥', '￥', '(']).starts_with(|c: char| c.is_ascii_digit() || c == '-')
    };
    let mut texts = texts(row);
    texts.next().is_some_and(|first| TOTALS.contains(&first.trim_end_matches(':'))) && texts.all(is_figure)
}

fn is_signature(row: &Row) -> bool {
    let mut texts = texts(row);
    let Some(first) = texts.next() else { return false };
    let is_signed = first.split_once(':').is_some_and(|(label, name)| {
        LABELS.contains(&label) && (name.is_empty() || texts.all(|text| text.contains(':')))
    });
    is_signed || first == "```"
}
