use rust_xlsxwriter::{Format, Formula, Workbook};
use zhongshu_sheet::{Column, Error, Kind, Limits, read};

use crate::support::{patched, reason, refusal, rows, staff, staff_columns, xlsx};

const SHEET: &str = "xl/worksheets/sheet1.xml";
const HEADINGS: [&str; 4] = ["登录账号", "真实姓名", "电话", "生日"];

fn formatted(code: &str) -> Format {
    Format::new().set_num_format(code)
}

#[test]
fn numeric_cells_keep_their_digits() {
    let file = xlsx(|sheet| {
        sheet.write_row(0, 0, HEADINGS)?;
        sheet.write_row(1, 0, [28.0, 0.1 + 0.2, 13_800_138_000.0, 45461.0])?;
        sheet.write_number_with_format(2, 0, 12, &formatted("000000"))?;
        sheet.write_number_with_format(2, 3, 20_240_618, &formatted("yyyy/m/d"))
    });
    assert_eq!(rows(&staff(file)), ["28|0.3|13800138000|2024-06-18", "000012|||2024-06-18"]);
}

#[test]
fn a_rounded_id_number_and_a_code_turned_date_are_bad_cells() {
    let table = staff(xlsx(|sheet| {
        sheet.write_row(0, 0, HEADINGS)?.write(1, 0, 110_101_199_003_071_234.0)?;
        sheet.write_number_with_format(2, 0, 45461, &formatted("m-d"))
    }));
    assert!(reason(&table, 0).contains("1.10101E+17，末尾几位丢失"));
    assert!(reason(&table, 1).contains("转成了日期"));
}

#[test]
fn dates_count_from_the_workbooks_epoch() {
    let file = xlsx(|sheet| {
        sheet.write_row(0, 0, HEADINGS)?.write_column(1, 0, ["a", "b"])?.write(2, 3, 43999)?;
        sheet.write_number_with_format(1, 3, 43999, &formatted("yyyy\"年\"m\"月\"d\"日\""))
    });
    assert_eq!(rows(&staff(&file)), ["a|||2020-06-17", "b|||2020-06-17"]);
    let from_1904 = patched(&file, "xl/workbook.xml", "<workbookPr ", "<workbookPr date1904=\"1\" ");
    assert_eq!(rows(&staff(from_1904)), ["a|||2024-06-18", "b|||2024-06-18"]);
}

#[test]
fn a_formula_counts_as_its_saved_result() {
    let file = xlsx(|sheet| {
        sheet.write_row(0, 0, HEADINGS)?;
        sheet.write(1, 0, Formula::new("=LOWER(\"ZS\")").set_result("zs"))?;
        sheet.write(2, 0, Formula::new("=NA()").set_result("#N/A"))?;
        sheet.write(3, 0, Formula::new("=3+4").set_result("7777"))
    });
    let table = staff(patched(&file, SHEET, "<v>7777</v>", ""));
    assert_eq!(table.record(0).text("username"), Some("zs"));
    assert!(reason(&table, 1).contains("#N/A"));
    assert!(reason(&table, 2).contains("没有计算结果"));
}

#[test]
fn a_merged_cell_applies_to_each_of_its_rows() {
    let file = xlsx(|sheet| {
        sheet.merge_range(0, 0, 0, 2, "名单", &Format::new())?;
        sheet.write_row(1, 0, ["登录账号", "部门", "电话"])?.write_column(2, 0, ["a", "b"])?;
        sheet.merge_range(2, 1, 9, 2, "财务部", &Format::new())
    });
    assert_eq!(rows(&staff(file)), ["a||||财务部", "b||||财务部"]);
}

#[test]
fn styled_blank_rows_are_not_rows() {
    let file = xlsx(|sheet| {
        for row in 4..54 {
            sheet.write_blank(row, 0, &formatted("@"))?.write(row, 1, " ")?;
        }
        sheet.write_row(0, 0, HEADINGS)?.write_column(1, 0, ["a", "b", "c"])
    });
    assert_eq!(rows(&staff(file)), ["a", "b", "c"]);
}

#[test]
fn a_huge_range_with_few_cells_takes_no_room() {
    let file = xlsx(|sheet| sheet.write_row(0, 0, HEADINGS)?.write(1, 0, "a")?.write(1_048_575, 16_383, "x"));
    let merge = "</sheetData><mergeCells><mergeCell ref=\"A2:XFC1048575\"/></mergeCells>";
    let limits = Limits { unpacked_bytes: 50_000, ..Limits::default() };
    let table = read(&patched(&file, SHEET, "</sheetData>", merge), staff_columns(), None, limits).unwrap();
    assert_eq!(rows(&table), ["a"]);
}

#[test]
fn the_size_limit_covers_unpacked_and_repeated_text() {
    let limits = Limits { unpacked_bytes: 100_000, ..Limits::default() };
    let distinct = (0..10).map(|row| row.to_string().repeat(20_000)).collect::<Vec<_>>();
    for texts in [distinct, vec!["a".repeat(20_000); 10]] {
        let file = xlsx(|sheet| sheet.write_row(0, 0, HEADINGS)?.write_column(1, 0, texts));
        assert!(matches!(read(&file, staff_columns(), None, limits), Err(Error::TooLarge(_))));
    }
}

#[test]
fn the_fitting_sheet_is_read_and_its_like_are_mentioned() {
    let mut book = Workbook::new();
    book.add_worksheet().write_column(0, 0, HEADINGS).unwrap();
    for (name, hidden) in [("旧", true), ("一部", false), ("二部", false)] {
        let sheet = book.add_worksheet().set_name(name).unwrap().set_hidden(hidden);
        sheet.write_row(0, 0, HEADINGS).unwrap().write(1, 0, name).unwrap();
    }
    let file = book.save_to_buffer().unwrap();

    let table = staff(&file);
    assert_eq!(rows(&table), ["一部"]);
    assert_eq!(table.sheets(), ["一部", "二部"]);
    assert!(table.notes()[0].ends_with("需另行导入：二部"));
    let chosen = |name| read(&file, staff_columns(), Some(name), Limits::default());
    assert_eq!(rows(&chosen("二部").unwrap()), ["二部"]);
    assert!(matches!(chosen("三部"), Err(Error::NoSuchSheet(_))));
}

#[test]
fn an_xls_file_is_read_like_any_other() {
    let table = staff(include_bytes!("fixtures/staff.xls"));
    let expected = ["zhangsan|张三|13800138000|1990-03-07|财务部", "28|李其|013900139000|1985-12-01|财务部"];
    assert_eq!(rows(&table), expected);
    assert_eq!(table.record(0).line(), 4);
}

#[test]
fn a_cut_off_file_is_called_damaged() {
    let file = xlsx(|sheet| sheet.write_row(0, 0, HEADINGS));
    assert!(refusal(&file[..file.len() / 2]).contains("已损坏"));
    assert!(refusal(&include_bytes!("fixtures/staff.xls")[..1500]).contains("已损坏"));
}

#[test]
fn a_percent_cell_is_what_its_author_sees() {
    let file = xlsx(|sheet| {
        sheet.write_row(0, 0, ["说明", "进度", "金额"])?;
        sheet.write_row_with_format(1, 0, [0.07, 0.855], &formatted("0.0%"))?;
        sheet.write_row_with_format(2, 0, [7, 85, 3], &formatted("0\"%\""))?;
        sheet.write_number_with_format(3, 2, 0.13, &formatted("0%"))
    });
    let columns = vec![
        Column::new("note", "说明", Kind::Text),
        Column { counts_percent: true, ..Column::new("progress", "进度", Kind::Decimal) },
        Column::new("amount", "金额", Kind::Decimal),
    ];
    let table = read(&file, columns, None, Limits::default()).unwrap();
    let shown = |row| Vec::from_iter((0..3).map(|column| table.interpreted(&table.record(row), column)));
    assert_eq!([shown(0), shown(1)], [["7%", "85.5", ""], ["7", "85", "3"]]);
    assert_eq!(reason(&table, 2), "「13%」不是有效的数字");
}
