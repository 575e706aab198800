//! xlsx and xls files.

use std::io::Cursor;

use calamine::{
    Data, DataRef, Reader, SheetType, SheetVisible, Style, Xls, XlsError, XlsOptions, Xlsx, XlsxError,
};

use super::Limits;
use super::grid::{Extent, Grid};
use crate::Error;
use crate::cell::{Cell, Epoch, has_lost_digits, time_of_day};

/// An xls file is read into dense ranges, so their area is bounded: every row of the format, 64 wide.
const XLS_CELLS: usize = 65_536 * 64;

type Bytes<'a> = Cursor<&'a [u8]>;

pub(super) enum Workbook<'a> {
    Xlsx(Box<Xlsx<Bytes<'a>>>),
    Xls(Box<Xls<Bytes<'a>>>),
}

impl<'a> Workbook<'a> {
    pub fn xlsx(bytes: &'a [u8], limits: Limits) -> Result<Self, Error> {
        let archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| Error::Damaged)?;
        if !archive.file_names_raw().any(|name| name.to_ascii_lowercase().ends_with(b"workbook.xml")) {
            return Err(Error::NotASpreadsheet);
        }
        // Declared sizes can be trusted: unpacking fails as soon as an entry outgrows its own.
        let mut unpacked = 0_u64;
        for index in 0..archive.len() {
            let entry = archive.by_index_data(index).map_err(|_| Error::Damaged)?;
            unpacked = unpacked.saturating_add(entry.size());
        }
        if unpacked > limits.unpacked_bytes {
            return Err(Error::TooLarge(limits.unpacked_bytes));
        }
        Ok(Self::Xlsx(Box::new(Xlsx::new(Cursor::new(bytes)).map_err(|_| Error::Damaged)?)))
    }

    pub fn xls(bytes: &'a [u8]) -> Result<Self, Error> {
        let mut options = XlsOptions::default();
        options.max_cells = XLS_CELLS;
        match Xls::new_with_options(Cursor::new(bytes), options) {
            Ok(book) => Ok(Self::Xls(Box::new(book))),
            Err(XlsError::Password) => Err(Error::Encrypted),
            Err(XlsError::CellLimitExceeded { .. }) => Err(Error::XlsTooWide),
            // An encrypted xlsx file comes in the same container as an xls file.
            Err(_) if matches!(Xlsx::new(Cursor::new(bytes)), Err(XlsxError::Password)) => {
                Err(Error::Encrypted)
            }
            Err(_) => Err(Error::Damaged),
        }
    }

    pub fn visible_sheets(&self) -> Vec<String> {
        let sheets = match self {
            Self::Xlsx(book) => book.sheets_metadata(),
            Self::Xls(book) => book.sheets_metadata(),
        };
        sheets
            .iter()
            .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
            .map(|sheet| sheet.name.clone())
            .collect()
    }

    pub fn epoch(&self) -> Epoch {
        let from_1904 = match self {
            Self::Xlsx(book) => book.has_1904_epoch(),
            Self::Xls(book) => book.has_1904_epoch(),
        };
        if from_1904 { Epoch::Year1904 } else { Epoch::Year1900 }
    }

    pub fn read(&mut self, sheet: &str, mut grid: Grid) -> Result<Grid, Error> {
        let epoch = self.epoch();
        match self {
            Self::Xlsx(book) => read_xlsx(book, sheet, epoch, &mut grid)?,
            Self::Xls(book) => read_xls(book, sheet, epoch, &mut grid)?,
        }
        if grid.extent == Extent::Whole {
            let merges = match self {
                Self::Xlsx(book) => book.merge_cells_by_sheet_name(sheet).ok(),
                Self::Xls(book) => book.merge_cells_by_sheet_name(sheet).ok(),
            };
            grid.fill_merged(&merges.ok_or(Error::Damaged)?)?;
        }
        Ok(grid)
    }
}

fn read_xlsx(book: &mut Xlsx<Bytes>, sheet: &str, epoch: Epoch, grid: &mut Grid) -> Result<(), Error> {
    let mut reader = book.worksheet_cells_reader(sheet).map_err(|_| Error::Damaged)?;
    let looks: Vec<_> = reader.styles().iter().map(Look::of).collect();
    while grid.wants_more()
        && let Some(found) = reader.next_cell_with_formula_metadata().map_err(|_| Error::Damaged)?
    {
        let cell = match found.value {
            DataRef::Empty => found.formula.map(|_| Cell::Uncalculated),
            DataRef::SharedString(text) => Cell::from_text(text),
            value => cell_of(&value.into(), epoch),
        };
        if let Some(cell) = cell {
            grid.push(found.pos.0, found.pos.1, cell)?;
        }
    }
    drop(reader);
    if grid.extent == Extent::Whole && looks.iter().any(Option::is_some) {
        restore_looks(book, sheet, &looks, grid)?;
    }
    Ok(())
}

/// A number format under which the author sees another number than the file holds.
#[derive(Clone, Copy)]
enum Look {
    /// 12 as 000012.
    ZeroPadded(usize),
    /// 0.85 as 85%.
    Percent,
}

impl Look {
    fn of(style: &Style) -> Option<Self> {
        let code = &style.number_format.as_ref()?.format_code;
        // In quotes or after a backslash, the sign is only a unit.
        if code.split('"').step_by(2).any(|part| part.replace("\\%", "").contains('%')) {
            return Some(Self::Percent);
        }
        let is_padded = (2..=32).contains(&code.len()) && code.bytes().all(|byte| byte == b'0');
        is_padded.then_some(Self::ZeroPadded(code.len()))
    }

    fn show(self, number: f64) -> Option<String> {
        match self {
            Self::Percent => Some(format!("{}%", Cell::Number(number * 100.0).display())),
            Self::ZeroPadded(width) => (number >= 0.0 && number.fract() == 0.0 && !has_lost_digits(number))
                .then(|| format!("{number:0width$}")),
        }
    }
}

/// A second pass, because one pass yields a cell's formula or its style but not both.
fn restore_looks(
    book: &mut Xlsx<Bytes>,
    sheet: &str,
    looks: &[Option<Look>],
    grid: &mut Grid,
) -> Result<(), Error> {
    let mut reader = book.worksheet_cells_reader(sheet).map_err(|_| Error::Damaged)?;
    while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(|_| Error::Damaged)? {
        let (row, position) = cell.get_position();
        if let (Some(Some(look)), &DataRef::Float(number)) = (looks.get(style), cell.get_value())
            && let Some(shown) = look.show(number)
            && let Some(index) = grid.index_of(row)
        {
            grid.set(index, position, Cell::Text(shown.into()))?;
        }
    }
    Ok(())
}

fn read_xls(book: &mut Xls<Bytes>, sheet: &str, epoch: Epoch, grid: &mut Grid) -> Result<(), Error> {
    let range = book.worksheet_range(sheet).map_err(|_| Error::Damaged)?;
    let (top, left) = range.start().unwrap_or_default();
    for (row, position, data) in range.used_cells() {
        if !grid.wants_more() {
            break;
        }
        if let Some(cell) = cell_of(data, epoch) {
            grid.push(top + row as u32, left + position as u32, cell)?;
        }
    }
    Ok(())
}

fn cell_of(data: &Data, epoch: Epoch) -> Option<Cell> {
    Some(match data {
        Data::Empty => return None,
        Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => Cell::from_text(text)?,
        Data::Int(number) => Cell::Number(*number as f64),
        Data::Float(number) => Cell::Number(*number),
        Data::Bool(truth) => Cell::Bool(*truth),
        Data::Error(error) => Cell::Error(error.to_string().into()),
        // A number that is no date, such as 20240618 typed into a date cell, stays a number.
        Data::DateTime(formatted) => {
            let serial = formatted.as_f64();
            let moment = epoch.moment(serial).filter(|_| formatted.is_datetime()).map(Cell::DateTime);
            moment.or(time_of_day(serial).map(Cell::Time)).unwrap_or(Cell::Number(serial))
        }
    })
}
