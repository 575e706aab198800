use super::*;

#[tokio::test]
async fn rows_are_recomputed_numbered_and_given_lasting_ids() {
    let desk = Desk::with(bill()).await;
    let (clerk, own_id) = (&desk.clerk, "1234567890123456789");
    let rows = json!([
        {"id": "row_1234567890123456", "name": "甲", "price": "0.10", "count": 1, "amount": "999", "stray": "x"},
        {"id": "17", "name": "乙", "price": "0.10", "count": 2, "orderNum": 9},
        {"id": own_id, "name": "丙", "payee": "clerk"},
        {"id": own_id, "name": "丁"},
        {"id": null, "name": "戊"},
    ]);
    let record =
        add(clerk, json!({"title": "一", "items": rows, "total": "999", "number": "DJ999"})).await.ok();
    let (data, ids) = (&record["data"], column(&record["data"]["items"], "id"));
    assert_eq!(ids.iter().map(String::len).collect::<Vec<_>>(), [32, 32, 19, 32, 32]);
    assert_eq!(
        data["items"][0],
        json!({"id": ids[0], "name": "甲", "price": "0.1", "count": "1", "amount": "0.1", "orderNum": 1})
    );
    assert_eq!(
        (&data["total"], &record["texts"]["total"], &data["number"]),
        (&json!("0.3"), &json!("0.30"), &json!("DJ001"))
    );
    assert_eq!(record["labels"]["items.payee"], json!({"clerk": "张三"}));

    let reordered = json!([data["items"][1], data["items"][0]]);
    let record = edit(clerk, &record, json!({"items": reordered})).await.ok();
    assert_eq!(column(&record["data"]["items"], "id"), [ids[1].clone(), ids[0].clone()]);
    assert_eq!(column(&record["data"]["items"], "orderNum"), ["1", "2"]);
    let in_list = &clerk.get(&format!("{BOOK}/list")).await.ok()["records"][0];
    assert_eq!((&in_list["data"]["items"], &in_list["texts"]["items"]), (&Value::Null, &json!("2 行")));

    let delete_rows = format!("{BOOK}/deleteRows?id={}", id(&record));
    let deleted = clerk.post(&delete_rows, json!([ids[1], "unknown"])).await;
    assert_eq!((deleted.message(), &deleted.ok()["data"]["total"]), ("已删除 1 行", &json!("0.1")));
    clerk.post(&delete_rows, json!([ids[1]])).await.refused("不存在");
    clerk.post(&delete_rows, json!([])).await.refused("至少选择一行");
    let stale = json!({"ids": [ids[0]], "revision": record["revision"]});
    assert_eq!(clerk.post(&delete_rows, stale).await.body["code"], 409);
}

#[tokio::test]
async fn each_bad_cell_is_named_by_its_row_and_column() {
    let desk = Desk::with(bill()).await;
    let rows = json!([item("甲", "1"), item("甲", "一"), {"price": "1", "payee": "nobody"}]);
    let answer = add(&desk.clerk, json!({"title": "一", "items": rows})).await;
    answer.refused("明细第 2 行：事项与第 1 行重复").refused("共 4 处");
    assert_eq!(faulty(&answer), ["items.1.name", "items.1.price", "items.2.name", "items.2.payee"]);

    let huge = json!([{"name": "甲", "price": "99999999999999", "count": "99999999999999"}]);
    assert!(
        faulty(&add(&desk.clerk, json!({"title": "一", "items": huge})).await).contains(&"items.0.amount")
    );
    for (rows, words) in
        [(json!("甲"), "由行组成"), (json!([1]), "第 1 行的格式"), (json!([{"name": []}]), "事项的格式")]
    {
        add(&desk.clerk, json!({"title": "一", "items": rows})).await.refused(words);
    }
}

#[tokio::test]
async fn a_grid_holds_ten_thousand_rows_and_no_more() {
    let desk = Desk::with(bill()).await;
    let mut rows: Vec<_> =
        (0..10_000).map(|at| json!({"name": at, "price": "0.01", "count": 1, "payee": "clerk"})).collect();
    let record = add(&desk.clerk, json!({"title": "一", "items": rows})).await.ok();
    assert_eq!(
        (&record["data"]["total"], &record["data"]["items"][9999]["name"]),
        (&json!("100"), &json!("9999"))
    );
    rows.push(item("多出的", "1"));
    autosave(&desk.clerk, &record, json!({"items": rows})).await.refused("明细最多 10000 行，现有 10001 行");

    let blank = add(&desk.clerk, json!({"title": "一", "items": vec![json!({}); 1000]})).await;
    assert_eq!(faulty(blank.refused("共 1000 处")).len(), 200);
}

#[tokio::test]
async fn serial_numbers_are_given_once_each_even_at_the_same_instant() {
    let desk = Desk::with(bill()).await;
    let other_node = desk.app.second_node().await;
    let clients = [desk.clerk.clone(), desk.clerk.at(&other_node.as_ref().unwrap_or(&desk.app).url)];
    let unnumbered = draft(&desk.clerk, json!({"title": "草稿"})).await;
    assert_eq!(unnumbered["data"]["number"], Value::Null);
    add(&desk.clerk, json!({})).await.refused("请输入名称");

    let saves = clients.iter().cycle().take(12).map(|client| add(client, json!({"title": "一"})));
    let saved = futures_util::future::join_all(saves).await;
    let mut numbers: Vec<_> =
        saved.iter().map(|answer| answer.ok()["data"]["number"].as_str().unwrap().to_owned()).collect();
    numbers.sort();
    assert_eq!(numbers, (1..=12).map(|number| format!("DJ{number:03}")).collect::<Vec<_>>());

    let first = saved[0].ok();
    assert_eq!(
        edit(&desk.clerk, &first, json!({"number": ""})).await.ok()["data"]["number"],
        first["data"]["number"]
    );
    desk.deploy_to(&desk.admin).await;
    submit(&desk.clerk, &unnumbered).await.ok();
    assert_eq!(listed(&desk.clerk, "title", &[("number", "DJ013")]).await, ["草稿"]);
}

#[tokio::test]
async fn a_disabled_column_keeps_its_default_whatever_is_sent() {
    let mut fields = bill();
    fields[2]["columns"][2]["disabled"] = true.into();
    let desk = Desk::with(fields).await;
    let rows = json!([{"name": "甲", "price": "100", "count": "9"}, {"name": "乙", "price": "10"}]);
    let record = add(&desk.clerk, json!({"title": "补贴", "items": rows})).await.ok();
    assert_eq!(record["data"]["total"], "110");
    let mut rows = record["data"]["items"].clone();
    rows[0]["count"] = "9".into();
    assert_eq!(edit(&desk.clerk, &record, json!({"items": rows})).await.ok()["data"]["total"], "110");
}
