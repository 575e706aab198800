//! From a file's bytes to a [`Table`]. The content decides the format; the file's name plays no part.

mod delimited;
mod grid;
mod header;
mod totals;
mod workbook;

use std::sync::Arc;

use self::delimited::Dialect;
pub(crate) use self::grid::Row;
use self::grid::{Extent, Grid};
pub(crate) use self::header::Header;
use self::header::Headings;
use self::workbook::Workbook;
use crate::cell::Epoch;
use crate::text::excerpt;
use crate::{Column, Error, Table};

const ZIP_MAGIC: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE_MAGIC: &[u8] = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    pub rows: usize,
    pub unpacked_bytes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { rows: 200_000, unpacked_bytes: 500 << 20 }
    }
}

/// Where a grid came from.
#[derive(Debug, Default)]
pub(crate) struct Origin {
    /// The sheet that was read; none for a text file.
    pub sheet: Option<String>,
    /// Every sheet that has a fitting header.
    pub sheets: Vec<String>,
    pub epoch: Epoch,
}

/// Reads the named sheet, or else the one whose header fits `columns` best.
pub fn read(bytes: &[u8], columns: Vec<Column>, sheet: Option<&str>, limits: Limits) -> Result<Table, Error> {
    let columns: Arc<[Column]> = columns.into();
    let headings = Headings::new(&columns);
    let (mut grid, origin) = if bytes.starts_with(ZIP_MAGIC) {
        read_workbook(Workbook::xlsx(bytes, limits)?, &headings, sheet, limits)?
    } else if bytes.starts_with(COMPOUND_FILE_MAGIC) {
        read_workbook(Workbook::xls(bytes)?, &headings, sheet, limits)?
    } else {
        (read_text(bytes, &headings, limits)?, Origin::default())
    };

    let header = headings.find(&grid.rows);
    headings.check(&header)?;
    grid.rows.drain(..header.rows);
    let footers = totals::take(&mut grid.rows, &columns, &header);
    // A row with only a serial number in some other column is as good as blank.
    grid.rows.retain(|row| {
        header.positions.iter().flatten().any(|&position| row.get(position).is_some())
            && !headings.is_repeated_in(&header, row)
    });
    if grid.rows.len() > limits.rows {
        return Err(Error::TooManyRows(limits.rows));
    }
    if grid.rows.is_empty() {
        return Err(Error::NoRows);
    }
    continue_detail_rows(&mut grid, &columns, &header)?;
    Ok(Table { columns, header, rows: grid.rows, origin, footers })
}

fn read_workbook(
    mut book: Workbook,
    headings: &Headings,
    wanted: Option<&str>,
    limits: Limits,
) -> Result<(Grid, Origin), Error> {
    let mut ranked = Vec::new();
    for name in book.visible_sheets() {
        let head = book.read(&name, Grid::new(Extent::Head, limits))?;
        let header = headings.find(&head.rows);
        ranked.push((name, header.score, head.rows.len() > header.rows));
    }
    // A sheet of notes may mention a heading or two; a sheet of data has most of them.
    let best = ranked.iter().map(|(_, score, _)| *score).max().ok_or(Error::Empty)?;
    let fitting = || ranked.iter().filter(|(_, score, has_rows)| score * 2 > best && *has_rows);
    let chosen = match wanted {
        Some(wanted) => ranked.iter().find(|(name, ..)| name == wanted),
        None => (fitting().rev().max_by_key(|(_, score, _)| *score))
            .or_else(|| ranked.iter().find(|(_, score, _)| *score == best)),
    };
    let (name, ..) = chosen.ok_or_else(|| Error::NoSuchSheet(excerpt(wanted.unwrap_or_default())))?;
    let grid = book.read(name, Grid::new(Extent::Whole, limits))?;
    let sheets = fitting().map(|(name, ..)| name.clone()).collect();
    Ok((grid, Origin { sheet: Some(name.clone()), sheets, epoch: book.epoch() }))
}

fn read_text(bytes: &[u8], headings: &Headings, limits: Limits) -> Result<Grid, Error> {
    let score = |dialect: Dialect| {
        headings.find(&dialect.read_head(bytes, Grid::new(Extent::Head, limits)).rows).score
    };
    let scored = Dialect::candidates(bytes).into_iter().map(|dialect| (dialect, score(dialect)));
    let mut grid = Grid::new(Extent::Whole, limits);
    if let Some((dialect, 1..)) = scored.rev().max_by_key(|(_, score)| *score) {
        dialect.read(bytes, &mut grid)?;
        return Ok(grid);
    }
    let (start, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(1024)]);
    match start.trim_start() {
        "" => Err(Error::Empty),
        start if start.starts_with('<') || start.starts_with("MIME-Version") => Err(Error::Markup),
        start if start.starts_with("%PDF") || start.contains('\0') => Err(Error::NotASpreadsheet),
        _ => Ok(grid),
    }
}

/// A row that fills only grouped columns takes the others from the row above.
fn continue_detail_rows(grid: &mut Grid, columns: &[Column], header: &Header) -> Result<(), Error> {
    let leading: Vec<u32> = (columns.iter().zip(&header.positions))
        .filter_map(|(column, position)| position.filter(|_| column.group.is_none()))
        .collect();
    for index in 1..grid.rows.len() {
        if leading.iter().all(|&position| grid.rows[index].get(position).is_none()) {
            for &position in &leading {
                if let Some(cell) = grid.rows[index - 1].get(position).cloned() {
                    grid.set(index, position, cell)?;
                }
            }
        }
    }
    Ok(())
}
