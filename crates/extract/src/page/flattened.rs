//! Finds the tables in text that has lost its markup: a run of column names, then their values.
//!
//! Empty cells have vanished and long ones have split, so counting words is not enough. Rows are
//! anchored on company names where the table has them, and amounts are found beside the anchor.

use std::ops::Range;

use super::section::is_numbered_heading;
use super::table::{Cell, Table, is_column_name, money_column};
use crate::amount::leading_amount;
use crate::chars::squeeze;
use crate::notice::is_organisation;

const MAX_COLUMNS: usize = 24;
/// A company this many words further on than three rows would put it is not in the table.
const STRAY_WORDS: usize = 12;

struct Word<'a> {
    text: &'a str,
    start: usize,
    names_column: bool,
}

impl Word<'_> {
    fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    fn cell(&self, column: usize) -> Cell {
        Cell { text: self.range(), column }
    }

    fn is_amount(&self, heading: &str) -> bool {
        leading_amount(self.text, heading).is_some()
    }
}

pub fn rebuild_tables(text: &str) -> Vec<Table> {
    let words: Vec<_> = text
        .split_whitespace()
        .map(|word| Word {
            text: word,
            start: word.as_ptr().addr() - text.as_ptr().addr(),
            names_column: !word.ends_with([':', '：']) && !is_numbered_heading(word) && is_column_name(word),
        })
        .collect();
    let starts_header = |words: &[Word]| matches!(words, [a, b, ..] if a.names_column && b.names_column);
    let mut tables = Vec::new();
    let mut rest = &words[..];
    while !rest.is_empty() {
        if !starts_header(rest) {
            rest = &rest[1..];
            continue;
        }
        let (header, after) = rest.split_at(header_length(rest));
        let ends_table = |index: &usize| {
            let word = after[*index].text;
            is_numbered_heading(word)
                || word.ends_with([':', '：'])
                || re!("^(?:[0-9][.、])?(?:采购|招标|建设)?(?:代理)?(?:人|单位|机构)(?:名称|信息)?(?:$|[:：])|^代理机构|^特此").find(word).is_some_and(|label| label.len() > 6)
                || starts_header(&after[*index..])
                || (word.len() > 12 && is_signature(&after[*index..]))
        };
        let (body, after) = after.split_at((0..after.len()).find(ends_table).unwrap_or(after.len()));
        // With the parties side by side, 名称 starts the first row.
        let header = match header {
            [buyer, _, name] if name.text == "名称" && re!("^(?:采购|招标)人").is_match(buyer.text) => {
                &header[..2]
            }
            _ => header,
        };
        // Labels with empty values look like a header, until the next label follows the one value.
        let is_form = matches!(body, [_, label, ..] if label.names_column && label.text.len() <= 24 && header.len() <= 3);
        if header.len() <= MAX_COLUMNS && !is_form {
            let mut rows = vec![header.iter().enumerate().map(|(column, word)| word.cell(column)).collect()];
            rows.extend(body_rows(header, body));
            tables.push(Table { rows });
        }
        rest = after;
    }
    tables
}

/// A name with nothing after it but the day on which it was signed.
fn is_signature(words: &[Word]) -> bool {
    matches!(words, [name, date, ..] if re!("^(?:20[0-9]{2}|二...)年.{1,2}月.{1,3}日$").is_match(date.text) && is_organisation(name.text))
}

/// A numbered table's header runs up to row 1, whatever its columns are called.
fn header_length(words: &[Word]) -> usize {
    let known = words.iter().take_while(|word| word.names_column).count();
    let could_name = |word: &&Word| {
        word.names_column
            || (re!("^[一-龥()（）/]{2,16}$").is_match(word.text) && !is_organisation(word.text))
    };
    let possible = words.iter().take(MAX_COLUMNS).take_while(could_name).count();
    let is_numbered = words[0].text == "序号" && words.get(possible).is_some_and(|word| word.text == "1");
    if is_numbered { possible } else { known }
}

fn body_rows(header: &[Word], body: &[Word]) -> Vec<Vec<Cell>> {
    let columns = |pattern: &regex::Regex| -> Vec<usize> {
        (0..header.len()).filter(|column| pattern.is_match(&squeeze(header[*column].text))).collect()
    };
    let money = columns(money_column());
    let companies = columns(re!(
        r"(?:供应商|[中投招]标人|[采成][购交]人|中选人|候选人|机构|..单位\)?)(?:名称|信息)?$|^单位名称$"
    ));
    let fits = |row: &[Word]| {
        companies.first().is_none_or(|column| is_organisation(row[*column].text))
            && money.first().is_none_or(|column| row[*column].is_amount(header[*column].text))
    };
    let regular: Vec<_> = body.chunks_exact(header.len()).take_while(|row| fits(row)).collect();
    let rest = &body[regular.len() * header.len()..];
    let in_order = |rows: Vec<&[Word]>| {
        rows.iter()
            .map(|row| row.iter().enumerate().map(|(column, word)| word.cell(column)).collect())
            .collect()
    };
    match (companies.first(), &money[..]) {
        (Some(&column), _) if regular.is_empty() || rest.iter().any(|word| is_organisation(word.text)) => {
            anchored_rows(header, body, column, &money)
        }
        (None, &[column]) => {
            let loose = amounts_alone(header, body, column);
            if loose.len() >= regular.len() { loose } else { in_order(regular) }
        }
        _ => in_order(regular),
    }
}

/// A row for each company, with the words at the right distance from it as its other cells.
fn anchored_rows(header: &[Word], body: &[Word], company_column: usize, money: &[usize]) -> Vec<Vec<Cell>> {
    // An address or a second party is in the row of the company before it.
    let named = |name: &Word| {
        re!("地址|(?:人|单位|机构|供应商|厂家)(?:名称)?$").is_match(name.text) && name.text != "单位"
    };
    let width = header[company_column + 1..].iter().take_while(|name| named(name)).count();
    let mut anchors: Vec<usize> = Vec::new();
    for index in (0..body.len()).filter(|index| is_organisation(body[*index].text)) {
        match anchors.last().map(|last| index - last) {
            Some(gap) if gap <= width => {}
            Some(gap) if gap > STRAY_WORDS + 3 * header.len() => break,
            _ => anchors.push(index),
        }
    }
    let row = |(nth, &anchor): (usize, &usize)| {
        let from = nth.checked_sub(1).map_or(0, |previous| anchors[previous] + 1);
        let to = anchors.get(nth + 1).copied().unwrap_or(body.len());
        let cell = |column: usize| {
            let expected = (anchor + column).checked_sub(company_column).filter(|at| (from..to).contains(at));
            if !money.contains(&column) {
                return expected.map(|at| body[at].cell(column));
            }
            let side = if column < company_column { from..anchor } else { anchor + 1..to };
            let distance = |at: &usize| (at + company_column).abs_diff(anchor + column);
            // Away from its place, a figure has to look like money without its heading's help.
            let strays = side.filter(|at| distance(at) <= 3 && body[*at].is_amount(""));
            let at = expected.filter(|at| body[*at].is_amount(header[column].text));
            at.or_else(|| strays.min_by_key(distance)).map(|at| body[at].cell(column))
        };
        (0..header.len()).filter_map(cell).collect()
    };
    let mut rows: Vec<Vec<Cell>> = anchors.iter().enumerate().map(row).collect();
    // The sum of only those figures that could be found would be wrong.
    for column in money {
        if !rows.iter().all(|row| row.iter().any(|cell| cell.column == *column)) {
            rows.iter_mut().for_each(|row| row.retain(|cell| cell.column != *column));
        }
    }
    rows
}

/// In a ragged table with one column of money: the figures that carry a unit or cents, or that stand
/// before a date as the column stands before the dates.
fn amounts_alone(header: &[Word], body: &[Word], column: usize) -> Vec<Vec<Cell>> {
    let to_dates = header[column + 1..].iter().take(2).position(|next| re!("时间|日期").is_match(next.text));
    let has_scores = header.iter().any(|name| re!("[得总评]分|率").is_match(name.text));
    let is_cell = |index: &usize| {
        let word = &body[*index];
        let is_date = |next: &Word| {
            re!(r"^20[0-9]{2}(?:[年/-][0-9年月日./至~-]*|\.(?:0?[1-9]|1[0-2])(?:\.[0-9]+)?)$")
                .is_match(next.text)
        };
        let before_date = to_dates.is_some_and(|gap| {
            let between = body[index + 1..].iter().take(gap + 1);
            between.take_while(|next| is_date(next) || !next.is_amount(header[column].text)).any(is_date)
        });
        let has_cents = !has_scores && re!(r"^[0-9,]+\.[0-9]{2}$").is_match(word.text);
        let is_total =
            index.checked_sub(1).is_some_and(|before| re!("^[合总小]计").is_match(body[before].text));
        !is_total
            && !is_date(word)
            && word.is_amount(header[column].text)
            && (re!("^[0-9,.]+万?元$").is_match(word.text) || has_cents || before_date)
    };
    (0..body.len()).filter(is_cell).map(|index| vec![body[index].cell(column)]).collect()
}
