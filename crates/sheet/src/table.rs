use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use crate::cell::{Cell, column_letters};
use crate::coerce::coerce;
use crate::read::{Header, Origin, Row};
use crate::text::excerpt;
use crate::write::{LINE_HEADING, REASON_HEADING, spell};
use crate::{Column, Need, Problem, Record, Value};

/// The data rows of a file, matched to the declared columns. It has at least one row.
#[derive(Debug)]
pub struct Table {
    pub(crate) columns: Arc<[Column]>,
    pub(crate) header: Header,
    pub(crate) rows: Vec<Row>,
    pub(crate) origin: Origin,
    pub(crate) footers: Vec<u32>,
}

impl Table {
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// The positions, among the declared columns, of those that the file has.
    pub fn found_columns(&self) -> Vec<usize> {
        (0..self.columns.len()).filter(|&column| self.header.positions[column].is_some()).collect()
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// The sheet that was read; none for a text file.
    pub fn sheet(&self) -> Option<&str> {
        self.origin.sheet.as_deref()
    }

    /// Every sheet of the file that could be read with these columns.
    pub fn sheets(&self) -> &[String] {
        &self.origin.sheets
    }

    /// Brings together the rows that agree in the first of these columns that they fill, as sorting scatters them.
    pub fn gather(&mut self, keys: &[String]) {
        let column = |key: &String| self.columns.iter().position(|column| column.key == *key);
        let positions = Vec::from_iter(keys.iter().filter_map(|key| self.header.positions[column(key)?]));
        let mut first_lines = HashMap::new();
        self.rows.sort_by_cached_key(|row| {
            let key = positions.iter().find_map(|&position| Some((position, row.get(position)?.display())));
            key.map_or(row.line, |key| *first_lines.entry(key).or_insert(row.line))
        });
    }

    /// A cell as the file has it.
    pub(crate) fn display(&self, row: usize, column: usize) -> String {
        self.cell(row, column).map(Cell::display).unwrap_or_default()
    }

    /// A row's line number, and its cells as the file has them.
    pub fn verbatim(&self, row: usize) -> (u32, Vec<String>) {
        (self.rows[row].line, (0..self.columns.len()).map(|column| self.display(row, column)).collect())
    }

    /// Whether the file has a footer, or anything beside the declared columns.
    pub fn has_other_cells(&self) -> bool {
        let mut cells = self.rows.iter().flat_map(|row| &row.cells);
        !self.footers.is_empty()
            || !self.header.unknown.is_empty()
            || cells.any(|(position, _)| !self.header.positions.contains(&Some(*position)))
    }

    /// A cell as it was understood, or as the file has it if it was not.
    pub fn interpreted(&self, record: &Record, column: usize) -> String {
        match &record.values[column] {
            Value::Empty => self.display(record.index, column),
            value => spell(value, &self.columns[column].kind).into_owned(),
        }
    }

    pub fn records(&self) -> impl Iterator<Item = Record> {
        (0..self.rows.len()).map(|index| self.record(index))
    }

    pub fn record(&self, index: usize) -> Record {
        let mut problems = Vec::new();
        let mut values = Vec::with_capacity(self.columns.len());
        for (at, column) in self.columns.iter().enumerate() {
            let value = match self.cell(index, at) {
                Some(cell) => coerce(cell, column, self.origin.epoch),
                None if column.need == Need::Always => Err("不能为空".to_owned()),
                None => Ok(Value::Empty),
            };
            values.push(value.unwrap_or_else(|reason| {
                problems.push(Problem { column: Some(at), reason });
                Value::Empty
            }));
        }
        let row = &self.rows[index];
        if let Some(extra) = self.overflow(row) {
            let extra = excerpt(&extra.display());
            let reason = format!("比表头多出一格「{extra}」，各列可能已错位；含分隔符的内容要加英文双引号");
            problems.push(Problem { column: None, reason });
        }
        Record { columns: Arc::clone(&self.columns), index, line: row.line, values, problems }
    }

    /// What the file holds that will not be imported, for the user to read.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        let mut note = |what: &str, items: Vec<String>| {
            let more = if items.len() > 10 { "等" } else { "" };
            if !items.is_empty() {
                notes.push(format!("{what}：{}{more}", items[..items.len().min(10)].join("、")));
            }
        };
        note("不认识的列不会导入", self.unknown_columns().map(|(_, heading)| excerpt(heading)).collect());
        let filled: BTreeSet<u32> =
            self.rows.iter().flat_map(|row| &row.cells).map(|(position, _)| *position).collect();
        let headless = filled.into_iter().filter(|position| {
            !self.header.unknown.contains_key(position) && !self.header.positions.contains(&Some(*position))
        });
        note("没有表头的列不会导入", headless.map(|at| format!("{} 列", column_letters(at))).collect());
        note("合计或说明行不会导入", self.footers.iter().map(|line| format!("第 {line} 行")).collect());
        let others = self.sheets().iter().filter(|name| Some(name.as_str()) != self.sheet());
        note("一次只导入一个工作表，以下工作表需另行导入", others.cloned().collect());
        notes
    }

    /// The user's own columns, without the two that a sheet of rejected rows adds.
    pub(crate) fn unknown_columns(&self) -> impl Iterator<Item = (u32, &str)> {
        let all = self.header.unknown.iter().map(|(position, heading)| (*position, heading.as_str()));
        all.filter(|(_, heading)| ![LINE_HEADING, REASON_HEADING].contains(heading))
    }

    pub(crate) fn cell(&self, row: usize, column: usize) -> Option<&Cell> {
        self.rows[row].get(self.header.positions[column]?)
    }

    /// In a text file, a cell beyond the last heading means that an unquoted separator shifted the row.
    fn overflow<'a>(&self, row: &'a Row) -> Option<&'a Cell> {
        let last_known = self.header.positions.iter().flatten().max();
        let last_heading = last_known.max(self.header.unknown.keys().next_back())?;
        let (position, cell) = row.cells.last()?;
        (self.sheet().is_none() && position > last_heading).then_some(cell)
    }
}
