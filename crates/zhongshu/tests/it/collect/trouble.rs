use super::schedule::scheduled_run;
use super::site::Page;
use super::*;

async fn told(user: &Client) -> Vec<String> {
    column(&bell(user).await, "titile")
}

#[tokio::test]
async fn rules_that_stop_matching_flag_the_source_and_tell_its_owner_once() {
    let (app, admin, site) = start().await;
    let owner = app.user(&["source:list", "source:add"]).await;
    let source = add_source(&owner, &site, json!({"name": "云岭", "rules": {"rows": "ul.news > li"}})).await;
    for _breakage in 0..2 {
        site.publish_tenders(1);
        has(&sync(&admin, &source).await, json!({"status": "succeeded", "rulesUnmatched": false}));
        assert!(only_source(&admin).await["trouble"].is_null() && told(&owner).await.is_empty());

        site.put(
            "/list/",
            Page::Html("<div class=card><a href=/9.htm>改版后的采购项目招标公告</a></div>".into()),
        );
        for _ in 0..2 {
            let run = sync(&admin, &source).await;
            has(&run, json!({"status": "failed", "rulesUnmatched": true}));
            assert!(run["message"].as_str().unwrap().contains("改版"));
        }
        assert_eq!(admin.get("/reptile/source/list?trouble=unmatched").await.ok()["total"], 1);
        assert_eq!(told(&owner).await, ["采集源“云岭”的规则已失效"]);
    }
    assert!(told(&admin).await.is_empty());
}

#[tokio::test]
async fn rows_whose_pages_have_lost_their_content_flag_the_source_too() {
    let (app, admin, site) = start().await;
    let source = add_source(&admin, &site, json!({})).await;
    app.sql("UPDATE collect_source SET owner_id = NULL").await;
    for (count, shell) in [(3, "<div id=app></div>"), (6, "<p>正在加载，请稍候")] {
        site.publish_tenders(count);
        has(&sync(&admin, &source).await, json!({"status": "succeeded"}));
        site.publish_tenders(count + 3);
        (1..=count + 3).for_each(|number| site.put(&format!("/{number}.htm"), Page::Html(shell.into())));
        has(&sync(&admin, &source).await, json!({"status": "failed", "rulesUnmatched": true}));
        has(&only_source(&admin).await, json!({"trouble": "unmatched"}));
        assert_eq!(told(&admin).await.len(), 1);
    }
    site.publish_tenders(9);
    has(&sync(&admin, &source).await, json!({"status": "succeeded", "updated": 3, "unchanged": 6}));
    assert_eq!(admin.query(QUERY, &[("budgetYuan_begin", "1")]).await.ok()["total"], 9);
}

#[tokio::test]
async fn scheduled_runs_that_are_blocked_or_keep_failing_are_reported() {
    let (app, admin, site) = start().await;
    let source = add_source(&admin, &site, json!({"name": "云岭", "cron": "30 8 1 1 *"})).await;
    sync(&admin, &source).await;
    scheduled_run(&app, &admin).await;
    assert!(told(&admin).await.is_empty());
    scheduled_run(&app, &admin).await;
    assert_eq!(told(&admin).await, ["采集源“云岭”连续 3 次同步失败"]);

    site.publish_tenders(1);
    sync(&admin, &source).await;
    site.put("/list/", Page::Status(403));
    sync(&admin, &source).await;
    assert!(told(&admin).await.is_empty());
    for _ in 0..2 {
        has(&scheduled_run(&app, &admin).await, json!({"status": "blocked"}));
    }
    has(&only_source(&admin).await, json!({"trouble": "blocked"}));
    assert_eq!(told(&admin).await, ["采集源“云岭”被网站拦截"]);
}

#[tokio::test]
async fn new_notices_that_all_fail_are_trouble_though_the_old_ones_stay_listed() {
    let (app, admin, site) = start().await;
    let source = add_source(&admin, &site, json!({"name": "云岭", "cron": "30 8 1 1 *"})).await;
    // An owner who can no longer open the page is not the one to tell.
    app.sql(&format!("UPDATE collect_source SET owner_id = '{}'", app.user(&[]).await.id)).await;
    site.publish_tenders(2);
    sync(&admin, &source).await;
    site.publish_tenders(6);
    (3..=6).for_each(|number| site.put(&format!("/{number}.htm"), Page::Status(404)));
    for _ in 0..3 {
        has(&scheduled_run(&app, &admin).await, json!({"status": "failed", "unchanged": 2}));
    }
    assert_eq!(told(&admin).await, ["采集源“云岭”连续 3 次同步失败"]);
}

#[tokio::test]
async fn the_flag_stays_while_only_the_old_pages_read_well() {
    let (_app, admin, site) = start().await;
    let source = add_source(&admin, &site, json!({})).await;
    site.publish_tenders(2);
    sync(&admin, &source).await;
    site.publish_tenders(4);
    (3..=4).for_each(|number| site.put(&format!("/{number}.htm"), Page::Html("<div id=app></div>".into())));
    for _ in 0..3 {
        sync(&admin, &source).await;
        has(&only_source(&admin).await, json!({"trouble": "unmatched"}));
    }
}

#[tokio::test]
async fn more_news_than_the_page_cap_is_reported() {
    let (_app, admin, site) = start().await;
    let source = add_source(&admin, &site, json!({"name": "云岭", "maxPages": 2})).await;
    site.publish_tenders(2);
    sync(&admin, &source).await;
    site.publish_tenders(8);
    has(&sync(&admin, &source).await, json!({"added": 4}));
    assert_eq!(told(&admin).await, ["采集源“云岭”可能漏读了公告"]);
}

#[tokio::test]
async fn a_source_reads_on_past_the_rows_that_another_got_to_first() {
    let (_app, admin, site) = start().await;
    let channel = add_source(&admin, &site, json!({"name": "全部"})).await;
    let front = add_source(&admin, &site, json!({"name": "首页", "maxPages": 1})).await;
    site.publish_tenders(2);
    sync(&admin, &channel).await;
    site.publish_tenders(6);
    has(&sync(&admin, &front).await, json!({"added": 2}));
    has(&sync(&admin, &channel).await, json!({"added": 2, "updated": 0}));
}
