use zhongshu_sheet::{Column, Kind, Limits, read};

use crate::support::{dictionary_columns, reason, refusal, rows, staff, staff_columns};

#[test]
fn the_header_is_found_under_titles_in_any_order_and_dress() {
    let table =
        staff("员工名单\n部门,财务部\n\n序号,姓\u{3000}名 ,*登录账号（必填）,PHONE\n1,张三,zs,123\n2,,,\n");
    assert_eq!(rows(&table), ["zs|张三|123"]);
    assert_eq!(table.record(0).line(), 5);
    assert_eq!(table.notes(), ["不认识的列不会导入：序号"]);
}

#[test]
fn a_heading_beats_its_alias_but_twins_are_refused() {
    assert_eq!(rows(&staff("登录账号,手机号,电话\nzs,1,2")), ["zs||2"]);
    assert_eq!(refusal("登录账号,电话,电话\nzs,1,2"), "B 列和 C 列都是「电话」，请只保留一列");
}

#[test]
fn a_heading_in_another_unit_is_another_column() {
    let columns = vec![Column::new("name", "名称", Kind::Text), Column::new("amount", "金额", Kind::Decimal)];
    let table = read("名称,金额（万元）\n甲,3".as_bytes(), columns, None, Limits::default()).unwrap();
    assert_eq!(table.found_columns(), [0]);
}

#[test]
fn what_is_missing_is_named() {
    assert_eq!(refusal("姓名,电话\n张三,1"), "表头缺少必填的「登录账号」列");
    assert_eq!(refusal("登录账号,姓名\n,\n"), "表头下面没有数据");
    assert_eq!(reason(&staff("登录账号,姓名\n,张三"), 0), "不能为空");
}

#[test]
fn repeated_headers_totals_and_signatures_are_not_rows() {
    let table = staff("登录账号,姓名\na,甲\n登录账号,姓名\nb,乙\n合计,2\n制表人：张三,审核：李四\n");
    assert_eq!(rows(&table), ["a|甲", "b|乙"]);
    assert_eq!(table.notes(), ["合计或说明行不会导入：第 5 行、第 6 行"]);
}

#[test]
fn groups_tell_equal_headings_apart_and_details_continue_the_row_above() {
    let files = [
        "字典编码,描述,字典列表,\n,,字典项文本,描述\nsex,性别,男,甲\n,,女,乙",
        "字典列表,,描述,字典编码\n描述,字典项文本,,\n甲,男,性别,sex\n乙,女,,",
        "字典列表/描述,字典项文本,描述,字典编码\n甲,男,性别,sex\n乙,女,性别,sex",
        "字典编码,描述,字典项文本,描述\nsex,性别,男,甲\n,,女,乙",
    ];
    for file in files {
        let table = read(file.as_bytes(), dictionary_columns(), None, Limits::default()).unwrap();
        assert_eq!(rows(&table), ["sex|性别|男|甲", "sex|性别|女|乙"], "{file}");
    }
}

#[test]
fn the_row_limit_counts_data_rows_only() {
    let limits = Limits { rows: 3, ..Limits::default() };
    let try_rows = |count| {
        let file = format!("名单\n登录账号,姓名\n{}", "a,甲\n\n".repeat(count));
        read(file.as_bytes(), staff_columns(), None, limits)
    };
    assert_eq!(try_rows(3).unwrap().row_count(), 3);
    for count in [4, 1000] {
        assert!(try_rows(count).unwrap_err().to_string().contains("最多导入 3 行"));
    }
}

#[test]
fn a_subtotal_is_no_row_unless_it_stands_beside_a_code() {
    let columns = vec![
        Column::new("name", "名称", Kind::Text),
        Column::new("code", "编码", Kind::Code),
        Column::new("amount", "金额", Kind::Decimal),
    ];
    let file =
        "序号,名称,编码,金额\n1,纸,,10\n小计,,,10\n2,合计,9,\n3,笔,,\"1,190\"\n合计,,,\"￥1,200.00\"\n";
    let table = read(file.as_bytes(), columns, None, Limits::default()).unwrap();
    assert_eq!(rows(&table), ["纸||Decimal(10)", "合计|9", "笔||Decimal(1190)"]);
    assert!(table.notes().contains(&"合计或说明行不会导入：第 3 行、第 6 行".to_owned()));
}
