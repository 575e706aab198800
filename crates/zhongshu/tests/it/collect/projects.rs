use super::site::Page;
use super::*;

const HOSPITAL: &str = "<p>采购人：云岭县人民医院";

pub async fn collect(notices: &[(&str, &str, String)]) -> (TestApp, Client) {
    let (app, admin, site) = start().await;
    site.publish(20, notices);
    assert_eq!(sync(&admin, &add_source(&admin, &site, json!({})).await).await["added"], notices.len());
    (app, admin)
}

fn award(winner: &str, wan: &str) -> String {
    format!("<p>项目编号：YL-031{HOSPITAL}<p>中标人：{winner}有限公司<p>中标金额：{wan}万元")
}

#[tokio::test]
async fn the_notices_of_an_undertaking_make_one_project_in_either_order() {
    let mut notices = [
        ("影像设备采购项目第1包中标公告", "2026-04-20", award("南桥医疗", "100.1")),
        ("影像设备采购项目第2包中标公告", "2026-04-12", award("北岸器械", "70.2")),
        ("影像设备采购项目01包中标公告", "2026-04-10", award("西山科技", "99")),
        (
            "影像设备采购项目更正公告",
            "2026-03-20",
            "<p>项目编号：YL-031<p>更正内容：投标截止时间改为2026年4月8日9时".into(),
        ),
        (
            "影像设备采购项目招标公告",
            "2026-03-10",
            format!("<p>项目编号：yl－031{HOSPITAL}<p>预算金额：180万元<p>投标截止时间：2026-03-31 09:00"),
        ),
        (
            "影像设备采购项目采购意向",
            "2026-02-01",
            format!("{HOSPITAL}（本级）<p>预算金额：200万元<p>行政区域：云岭县"),
        ),
    ];
    for _ in 0..2 {
        let (_app, admin) = collect(&notices).await;
        let found = admin.get(QUERY).await.ok();
        assert_eq!(found["total"], 1, "{found}");
        let id = &column(&found, "id")[0];
        let project = admin.get(&format!("/reptile/project/queryById?id={id}")).await.ok();
        has(
            &project,
            json!({"name": "影像设备采购项目", "noticeType": "中标", "publishDate": "2026-04-20", "noticeCount": 6,
                   "budgetYuan": "1800000", "awardYuan": "1703000", "winners": ["北岸器械有限公司", "南桥医疗有限公司"],
                   "deadline": "2026-04-08 09:00", "region": "云岭县"}),
        );
        assert_eq!(
            column(&project["notices"], "noticeType"),
            ["意向", "招标", "更正", "中标", "中标", "中标"]
        );
        let supplies = column(&project["notices"], "supplies");
        assert_eq!(supplies[..4], [r#"["region"]"#, r#"["budgetYuan"]"#, r#"["deadline"]"#, "[]"]);
        assert!(column(&project["notices"][1]["passages"], "text").contains(&"预算金额：180万元".into()));
        notices.reverse();
    }
}

#[tokio::test]
async fn results_without_a_lot_add_up_unless_they_are_the_same_result() {
    let result = |winner, wan| ("影像设备采购项目中标公告", "2026-04-10", award(winner, wan));
    let (_app, admin) =
        collect(&[result("南桥医疗", "0.1"), result("北岸器械", "0.2"), result("南桥医疗", "0.1")]).await;
    has(&admin.get(QUERY).await.ok()["records"][0], json!({"awardYuan": "3000", "noticeCount": 3}));
}

#[tokio::test]
async fn a_shared_code_or_a_shared_title_alone_does_not_group() {
    let tender = |body: &str| ("办公设备采购项目招标公告", "2026-03-10", body.to_owned());
    let (_app, admin) = collect(&[
        tender("<p>项目编号：2026-01<p>采购人：云岭县水务局"),
        tender("<p>项目编号：2026-01<p>采购人：西山县水务局"),
        tender("<p>项目编号：2025-07<p>采购人：云岭县水务局"),
        tender("<p>详见附件"),
    ])
    .await;
    assert_eq!(column(&admin.get(QUERY).await.ok(), "noticeCount"), ["1"; 4]);
}

#[tokio::test]
async fn projects_are_found_by_words_and_by_any_field() {
    let (_app, admin) = collect(&[
        (
            "甲地影像设备项目中标公告",
            "2026-04-10",
            award("南桥医疗", "120.5") + "<p>行政区域：云岭县<p>含CT一台",
        ),
        (
            "乙地图书馆空调工程招标公告",
            "2026-03-25",
            "<p>预算金额：96万元<p>国产率100%<p>投标截止时间：2026-04-15 09:30".into(),
        ),
        ("丙地中医医院物业项目招标公告", "2026-03-01", "<p>预算金额：510万元<p>含空调维保".into()),
    ])
    .await;
    let cases: [(&[(&str, &str)], &str); 15] = [
        (&[], "甲乙丙"),
        (&[("keyword", "医院")], "甲丙"),
        (&[("keyword", "医院　空调")], "丙"),
        (&[("keyword", "ct")], "甲"),
        (&[("keyword", "%")], "乙"),
        (&[("anyKeyword", "图书馆，物业")], "乙丙"),
        (&[("keyword", "空调"), ("excludeKeyword", "物业 保洁")], "乙"),
        (&[("noticeType", "中标"), ("awardYuan_begin", "1000000"), ("region", "*云岭*")], "甲"),
        (&[("awardYuan", "> 1205000")], ""),
        (&[("winners", "南桥")], "甲"),
        (&[("purchaser", "云岭县人民医院"), ("projectCode", "yl-031")], "甲"),
        (&[("publishDate_begin", "2026-03-01"), ("publishDate_end", "2026-03-25")], "乙丙"),
        (&[("deadline_end", "2026-04-15")], "乙"),
        (&[("column", "budgetYuan"), ("order", "desc")], "丙乙甲"),
        (&[("sourceId", "unknown")], ""),
    ];
    for (query, expected) in cases {
        let titles = column(&admin.query(QUERY, query).await.ok(), "title");
        assert_eq!(
            titles.iter().filter_map(|title| title.chars().next()).collect::<String>(),
            expected,
            "{query:?}"
        );
    }
    admin.query(QUERY, &[("keyword", &"词 ".repeat(21))]).await.refused("最多 20 个");
    admin.get("/reptile/project/queryById?id=unknown").await.refused("项目不存在");
}

#[tokio::test]
async fn a_gbk_page_takes_its_title_and_date_from_its_row_when_it_has_none() {
    let (_app, admin, site) = start().await;
    site.publish_tenders(1);
    // 预算：9万元
    site.put(
        "/1.htm",
        Page::Bytes("text/html; charset=gb2312", b"<p>\xd4\xa4\xcb\xe3\xa3\xba9\xcd\xf2\xd4\xaa".into()),
    );
    sync(&admin, &add_source(&admin, &site, json!({})).await).await;
    let expected =
        json!({"title": "第1中学课桌椅采购项目招标公告", "publishDate": "2026-03-10", "budgetYuan": "90000"});
    has(&admin.get(QUERY).await.ok()["records"][0], expected);
}

#[tokio::test]
async fn statistics_count_projects_by_the_day_they_were_found() {
    let (app, admin, site) = start().await;
    site.publish_tenders(7);
    sync(&admin, &add_source(&admin, &site, json!({})).await).await;
    for (code, days) in [("YL-001", 2), ("YL-002", 30)] {
        app.sql(&format!(
            "UPDATE collect_project SET create_time = create_time - {} WHERE project_code = '{code}'",
            days * 86_400_000_i64
        ))
        .await;
    }
    let figures = app.user(&["project:list"]).await.get("/reptile/project/statistics").await.ok();
    assert_eq!(column(&figures["days"], "count"), ["0", "0", "0", "0", "1", "0", "5"]);
    assert_eq!(column(&figures["latest"], "projectCode"), ["YL-003", "YL-004", "YL-005", "YL-006", "YL-007"]);
    assert_eq!(figures["total"], 7);
}

#[tokio::test]
async fn the_original_is_shown_without_the_site_or_its_scripts_in_each_version() {
    let (_app, admin, site) = start().await;
    site.publish_tenders(1);
    let source = add_source(&admin, &site, json!({})).await;
    for budget in ["10", "12"] {
        let page = format!(
            r#"<div class=menu>欢迎访问<a href=/>首页</a></div><div onclick="steal()"><h1>课桌椅采购项目招标公告</h1>
            <script>steal()</script><img src=//tracker.example/1.gif><p style="position:fixed">预算金额：{budget}万元
            <p><a href="javascript:steal()">报名</a> <a href="files/需求.docx">采购需求</a> <a href="/get?id=7">图纸.PDF</a></div>"#
        );
        site.put("/1.htm", Page::Html(page));
        sync(&admin, &source).await;
    }
    let id = project_with(&admin, "课桌椅").await["notices"][0]["id"].as_str().unwrap().to_owned();
    let shown = admin.get(&format!("/reptile/notice/original?id={id}")).await.ok();
    let html = shown["html"].as_str().unwrap();
    assert!(
        html.contains("预算金额：12万元") && html.contains(&format!("href=\"{}/get?id=7\"", site.url)),
        "{html}"
    );
    assert!(["steal", "tracker", "style", "欢迎访问"].iter().all(|word| !html.contains(word)), "{html}");
    assert_eq!(column(&shown["attachments"], "name"), ["采购需求", "图纸.PDF"]);
    let first = format!("/reptile/notice/original?id={id}&versionId={}", column(&shown["versions"], "id")[1]);
    assert!(admin.get(&first).await.ok()["html"].as_str().unwrap().contains("10万元"));
}

#[tokio::test]
async fn next_years_intent_does_not_join_last_years_award_in_either_order() {
    let mut notices = [
        ("物业管理服务项目采购意向", "2026-12-01", format!("{HOSPITAL}<p>预算金额：90万元")),
        ("物业管理服务项目中标公告", "2025-02-10", award("南桥物业", "80")),
    ];
    for _ in 0..2 {
        let (_app, admin) = collect(&notices).await;
        assert_eq!(column(&admin.get(QUERY).await.ok(), "noticeType"), ["意向", "中标"]);
        notices.reverse();
    }
}
