use futures_util::future::join_all;

use super::*;

const SALES: [&str; 2] = ["project:list", "project:follow"];

async fn one_project() -> (TestApp, Client, Value) {
    let (app, admin, site) = start().await;
    site.publish_tenders(1);
    sync(&admin, &add_source(&admin, &site, json!({})).await).await;
    let id = project_with(&admin, "中学").await["id"].clone();
    (app, admin, json!({"id": id}))
}

#[tokio::test]
async fn of_those_who_take_a_lead_at_once_one_gets_it() {
    let (app, _admin, project) = one_project().await;
    let rivals = [app.user(&SALES).await, app.user(&SALES).await, app.user(&SALES).await];
    let answers = join_all(rivals.iter().map(|rival| act(rival, "take", project.clone()))).await;
    let won: Vec<_> = (0..3).filter(|&index| answers[index].body["success"] == true).collect();
    assert_eq!(won.len(), 1);
    let (winner, loser) = (&rivals[won[0]], &rivals[(won[0] + 1) % 3]);
    answers[(won[0] + 1) % 3].refused("已由");
    act(winner, "take", project.clone()).await.ok();
    act(loser, "release", project.clone()).await.refused("只有本人");
    for (query, expected) in [
        (("follower", winner.username.as_str()), "第"),
        (("follower", &loser.username), ""),
        (("followed", "false"), ""),
    ] {
        assert_eq!(initials(loser, &[query]).await, expected);
    }
    act(winner, "release", project.clone()).await.ok();
    assert_eq!(initials(loser, &[("followed", "false")]).await, "第");
}

#[tokio::test]
async fn a_lead_is_assigned_with_its_notes_which_colleagues_do_not_see() {
    let (app, admin, project) = one_project().await;
    let (first, second, outsider) = (app.user(&SALES).await, app.user(&SALES).await, app.user(&[]).await);
    let note = json!({"id": project["id"], "content": "约了周三见面"});
    let notes = async |user| column(&project_with(user, "中学").await["notes"], "content");
    act(&first, "note/add", note.clone()).await.refused("只有线索的跟进人");
    act(&first, "take", project.clone()).await.ok();
    let written = act(&first, "note/add", note).await.id();
    assert_eq!(notes(&second).await, ["认领了线索"]);

    let assign = async |to: &str| act(&admin, "assign", json!({"id": project["id"], "userName": to})).await;
    assign("nobody").await.refused("不存在");
    assign(&outsider.username).await.refused("没有查看和跟进");
    assign(&second.username).await.ok();
    assert_eq!(notes(&second).await[1], "约了周三见面");
    for told in [&first, &second] {
        assert_eq!(
            column(&bell(told).await, "openPage"),
            [format!("/collect/project/{}", project["id"].as_str().unwrap())]
        );
    }
    second.delete(&format!("/reptile/project/note/delete?id={written}")).await.refused("不存在");
    first.delete(&format!("/reptile/project/note/delete?id={written}")).await.ok();
    assert_eq!(notes(&admin).await.len(), 2);
}

#[tokio::test]
async fn a_saved_query_tells_once_of_each_project_that_comes_to_match() {
    let (app, admin, site) = start().await;
    let (source, sales) = (add_source(&admin, &site, json!({})).await, app.user(&SALES).await);
    let notice = |name: &str, kind: &str, date| {
        let winner = if kind == "中标" { "<p>中标人：南桥医疗有限公司" } else { "" };
        (format!("{name}采购项目{kind}公告"), date, format!("<p>采购人：云岭县人民医院{winner}"))
    };
    let mut notices =
        vec![notice("甲型设备", "中标", "2026-03-01"), notice("乙型设备", "招标", "2026-03-01")];
    let mut publish = async |more: &[_]| {
        notices.splice(0..0, more.iter().cloned());
        site.publish(20, &notices);
        sync(&admin, &source).await;
        let waiting = platform::prelude::Query::select()
            .column("id")
            .from("sys_job")
            .and_where(platform::prelude::Expr::cust("kind = 'announce_matches'"))
            .to_owned();
        eventually("announcing", async || {
            app.app.db().texts(&waiting).await.unwrap().is_empty().then_some(())
        })
        .await;
        bell(&sales).await
    };
    publish(&[]).await;
    let save = async |name, params| {
        sales.post("/reptile/savedQuery/add", json!({"name": name, "params": params})).await
    };
    let id = save("医院中标", json!({"keyword": "医院", "noticeType": "中标", "pageNo": "3"})).await.id();
    save("医院中标", json!({})).await.refused("同名");
    save("金额", json!({"awardYuan_begin": "很多"})).await.refused("中标金额");

    let told = publish(&[
        notice("乙型设备", "中标", "2026-03-05"),
        notice("甲型设备", "中标", "2026-03-05"),
        notice("丙型设备", "招标", "2026-03-05"),
    ])
    .await;
    assert_eq!(column(&told, "titile"), ["“医院中标”有 1 个新项目"]);
    assert_eq!(
        told[0]["openPage"],
        format!("/collect/project/{}", project_with(&sales, "乙型").await["id"].as_str().unwrap())
    );
    let told =
        publish(&[notice("丁型设备", "中标", "2026-03-06"), notice("戊型设备", "中标", "2026-03-06")]).await;
    assert_eq!(told[0]["titile"], "“医院中标”有 2 个新项目");
    assert_eq!(told[0]["openPage"], format!("/collect/project?saved={id}"));

    admin.put("/reptile/savedQuery/edit", json!({"id": id, "notify": false})).await.refused("不存在");
    sales.put("/reptile/savedQuery/edit", json!({"id": id, "notify": false})).await.ok();
    assert_eq!(publish(&[notice("己型设备", "中标", "2026-03-07")]).await.as_array().unwrap().len(), 2);
    has(
        &sales.get("/reptile/savedQuery/list").await.ok()[0],
        json!({"notify": false, "params": {"keyword": "医院", "noticeType": "中标"}}),
    );
    admin.delete(&format!("/reptile/savedQuery/delete?id={id}")).await.refused("不存在");
    sales.delete(&format!("/reptile/savedQuery/delete?id={id}")).await.ok();
}

#[tokio::test]
async fn a_changed_notice_does_not_carry_one_lead_into_anothers() {
    let (app, admin, site) = start().await;
    let source = add_source(&admin, &site, json!({})).await;
    let notices = |code: &str| {
        let body = |code: &str| format!("<p>项目编号：{code}<p>采购人：云岭县水务局");
        [
            ("泵站改造项目招标公告", "2026-03-10", body(code)),
            ("河道整治项目招标公告", "2026-03-10", body("YL-001")),
        ]
    };
    site.publish(5, &notices("YL-002"));
    sync(&admin, &source).await;
    for word in ["泵站", "河道"] {
        let project = json!({"id": project_with(&admin, word).await["id"]});
        act(&app.user(&SALES).await, "take", project).await.ok();
    }
    site.publish(5, &notices("YL-001"));
    assert_eq!(sync(&admin, &source).await["updated"], 1);
    assert_eq!(admin.query(QUERY, &[("followed", "true")]).await.ok()["total"], 2);
}
