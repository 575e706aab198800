use platform::entity::role::DataScope;

use super::*;

/// Each department as `parent>name`, in the tree's order.
async fn tree(admin: &Client) -> Vec<String> {
    let file = admin.get("/sys/sysDepart/exportXls").await;
    cells(&file, &["上级部门", "机构/部门名称"]).into_iter().map(|row| row.replace('|', ">")).collect()
}

#[tokio::test]
async fn parents_are_found_by_name_or_path_wherever_they_stand_in_the_file() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    let file = "部门名称,上级部门\n出纳组,分行/财务部\n财务部,总行\n分行,总行\n财务部,分行\n总行,无\n";
    assert_counts(&preview(&admin, DEPARTMENTS, file).await, [5, 0, 0, 0]);
    assert_counts(&import(&admin, DEPARTMENTS, file).await, [5, 0, 0, 0]);
    assert_eq!(
        tree(&admin).await,
        [">总行", "总行>财务部", "总行>分行", "分行>财务部", "分行/财务部>出纳组"]
    );
    let codes = cells(&admin.get("/sys/sysDepart/exportXls").await, &["机构编码", "机构类别"]);
    assert_eq!(codes[..4], ["A01|公司", "A01A01|部门", "A01A02|部门", "A01A02A01|部门"]);
    assert_counts(&import(&admin, DEPARTMENTS, file).await, [0, 0, 5, 0]);
}

#[tokio::test]
async fn without_a_parent_column_the_code_gives_the_parent() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    let file =
        "机构/部门名称,机构编码\n科室,A03A01A01\n新公司,\n总部,A03\n处室,A03A01\n孤儿,A09A01\n另一家,A01\n";
    let run = import(&admin, DEPARTMENTS, file).await;
    assert_rejected(&run, &[(6, "A09")]);
    assert_eq!(tree(&admin).await, [">新公司", ">总部", "总部>处室", "处室>科室", ">另一家"]);

    let changes = "机构/部门名称,机构编码,传真\n一处,A03A01,\n科室,,010-1\n";
    assert_counts(&import(&admin, DEPARTMENTS, changes).await, [0, 2, 0, 0]);
    assert_eq!(tree(&admin).await[2..4], ["总部>一处", "一处>科室"]);
}

#[tokio::test]
async fn doubtful_rows_are_rejected_and_so_are_those_below_them() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    import(&admin, DEPARTMENTS, "部门名称,上级部门\n总行,\n分行,总行\n财务部,总行\n财务部,分行\n").await;
    let file = "部门名称,上级部门,机构编码,排序\n甲,财务部,,\n乙,丙,,\n丙,乙,,\n丁,总行,,一\n戊,丁,,\n\
        己,总行,,\n己,总行,,\n分行,己,A01A01,\n";
    let run = import(&admin, DEPARTMENTS, file).await;
    let expected = [
        (2, "有 2 个部门叫「财务部」"),
        (3, "上级部门"),
        (4, "上级部门"),
        (5, "排序"),
        (6, "上级部门"),
        (8, "与第 7 行重复"),
        (9, "不能移动"),
    ];
    assert_rejected(&run, &expected);
    assert_eq!(tree(&admin).await.len(), 5);
}

#[tokio::test]
async fn children_may_call_a_renamed_parent_by_its_old_name() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    import(&admin, DEPARTMENTS, "部门名称,上级部门\n总行,\n分行,总行\n财务部,分行\n").await;
    let file = "部门名称,上级部门,机构编码\n总行,,A01\n城东分行,总行,A01A01\n财务部,分行,A01A01A01\n出纳组,分行/财务部,\n";
    assert_rejected(&import(&admin, DEPARTMENTS, file).await, &[]);
    assert_eq!(tree(&admin).await, [">总行", "总行>城东分行", "城东分行>财务部", "财务部>出纳组"]);
}

#[tokio::test]
async fn an_export_rebuilds_the_tree_elsewhere() {
    let (here, there) = (TestApp::with(|settings| settings.demo = true).await, TestApp::start().await);
    let (source, target) = (here.admin().await, there.admin().await);
    import(&target, DEPARTMENTS, source.get("/sys/sysDepart/exportXls").await.bytes).await;
    assert_eq!(tree(&target).await, tree(&source).await);
}

#[tokio::test]
async fn the_data_scope_binds_both_ways() {
    let app = TestApp::start().await;
    let head = app.depart("总行", None).await;
    let branch = app.depart("分行", Some(&head)).await;
    let (codes, scope) = (&["depart:import", "depart:export"], Some(DataScope::DepartAndBelow));
    let manager = app.new_user(NewUser { codes, scope, departs: &[&branch], ..Default::default() }).await;
    let file = "部门名称,上级部门,备注\n支行,分行,\n网点,支行,\n别处,总行,\n总行,,改\n新总部,,\n";
    let run = import(&manager, DEPARTMENTS, file).await;
    assert_rejected(&run, &[(4, "范围"), (5, "范围"), (6, "范围")]);
    assert_eq!(tree(&manager).await, ["总行>分行", "分行>支行", "支行>网点"]);
}
