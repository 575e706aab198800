use platform::files::{self, ExpireFiles};
use platform::jobs::{Attempt, Job};

use super::*;

fn files_on_disk(app: &TestApp) -> usize {
    let folders = std::fs::read_dir(files::folder(app.app.settings())).into_iter().flatten();
    folders.map(|folder| std::fs::read_dir(folder.unwrap().path()).unwrap().count()).sum()
}

/// Lets every unattached file reach its time, and sweeps.
pub async fn expire(app: &TestApp) {
    app.sql("UPDATE sys_file SET expire_time = 1 WHERE expire_time IS NOT NULL").await;
    ExpireFiles.run(app.app.clone(), Attempt { is_last: true }).await.unwrap();
}

#[tokio::test]
async fn an_upload_comes_back_whole_after_a_restart_and_only_to_its_uploader() {
    let app = TestApp::start().await;
    let (owner, colleague) = (app.user(&[]).await, app.user(&[]).await);
    let bytes: Vec<u8> = (0..3_000_000u32).map(|n| (n % 251) as u8).collect();
    let path = upload(&owner, "../../合同, 终稿.DOCX", &bytes).await;
    let (id, extension) = path.split_once('.').unwrap();
    assert!(id.len() == 32 && id.bytes().all(|b| b.is_ascii_hexdigit()) && extension == "docx", "{path}");

    let app = app.restart().await;
    let answer = download(&owner, &path).await;
    assert!(answer.bytes == bytes);
    assert_eq!(answer.header("content-length"), "3000000");
    assert_eq!(
        answer.header("content-disposition"),
        "attachment; filename*=UTF-8''%E5%90%88%E5%90%8C%2C%20%E7%BB%88%E7%A8%BF.DOCX"
    );
    assert_eq!(get_with_cookie(&app, &owner, &format!("/sys/common/static/{path}")).await.status, 200);
    assert_eq!(download(&colleague, &path).await.status, 403);
    assert_eq!(download(&app.admin().await, &path).await.status, 403);
    let in_address = format!("{path}?token={}", owner.token.as_ref().unwrap());
    assert_eq!(download(&app.anonymous(), &in_address).await.status, 401);

    let info = format!("/sys/common/fileInfo?paths={path},unknown");
    assert_eq!(column(&owner.get(&info).await.ok(), "name"), ["合同, 终稿.DOCX"]);
    assert_eq!(colleague.get(&info).await.ok(), json!([]));
}

#[tokio::test]
async fn only_content_that_is_an_image_or_pdf_is_shown_inline() {
    let app = TestApp::start().await;
    let user = app.user(&[]).await;
    let opaque = ("application/octet-stream", "attachment");
    for (name, bytes, (media_type, disposition)) in [
        ("照片.txt", PNG, ("image/png", "inline")),
        ("合同", b"%PDF-1.7\n".as_slice(), ("application/pdf", "inline")),
        ("photo.png", b"<html><script>alert(1)</script></html>", opaque),
        ("page.html", b"<!DOCTYPE html><p>hi", opaque),
        ("logo.svg", b"<svg xmlns='http://www.w3.org/2000/svg'><script>alert(1)</script></svg>", opaque),
        ("empty.pdf", b"", opaque),
    ] {
        let answer = download(&user, &upload(&user, name, bytes).await).await;
        assert_eq!(answer.header("content-type"), media_type, "{name}");
        assert!(answer.header("content-disposition").starts_with(disposition), "{name}");
        assert_eq!(answer.header("x-content-type-options"), "nosniff");
    }
}

#[tokio::test]
async fn a_path_that_was_never_stored_is_not_found() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    for path in ["nothing.png", "..%2Fsecret.key", "a/b/c"] {
        assert_eq!(download(&admin, path).await.status, 404, "{path}");
    }
}

#[tokio::test]
async fn a_browsers_copy_is_confirmed_only_to_someone_who_may_read_it() {
    let app = TestApp::start().await;
    let (owner, colleague) = (app.user(&[]).await, app.user(&[]).await);
    let path = upload(&owner, "a.png", PNG).await;
    let tag = download(&owner, &path).await.header("etag").to_owned();
    for (client, status) in [(&owner, 304), (&colleague, 403)] {
        let request = client.request(Method::GET, &format!("/sys/common/static/{path}"));
        assert_eq!(Answer::to(request.header("If-None-Match", &tag)).await.status, status);
    }
}

#[tokio::test]
async fn an_upload_past_the_limit_is_refused_and_leaves_nothing() {
    let app = TestApp::with(|settings| settings.max_upload_mb = 1.try_into().unwrap()).await;
    let user = app.user(&[]).await;
    let answer = user.upload("/sys/common/upload", "big.bin", vec![0; (1 << 20) + 1]).await;
    assert_eq!((answer.status, answer.message()), (413, "文件超过 1 MB 的上限"));
    assert_eq!(files_on_disk(&app), 0);
    upload(&user, "fits.bin", &vec![0; 1 << 20]).await;
}

#[tokio::test]
async fn files_expire_unless_a_record_holds_them() {
    let app = TestApp::start().await;
    let admin = app.admin().await;
    let logo = upload(&admin, "logo.png", PNG).await;
    let report = upload(&admin, "导入报告.txt", "第 3 行有误".as_bytes()).await;
    admin.put("/sys/branding", json!({"logo": logo})).await.ok();
    ExpireFiles.run(app.app.clone(), Attempt { is_last: true }).await.unwrap();
    assert_eq!(download(&admin, &report).await.bytes, "第 3 行有误".as_bytes());

    expire(&app).await;
    assert_eq!(download(&admin, &report).await.status, 404);
    eventually("the report's bytes to go", async || (files_on_disk(&app) == 1).then_some(())).await;
    assert_eq!(download(&admin, &logo).await.status, 200);

    admin.put("/sys/branding", json!({"logo": ""})).await.ok();
    expire(&app).await;
    eventually("the logo's bytes to go", async || (files_on_disk(&app) == 0).then_some(())).await;
}

#[tokio::test]
async fn an_avatar_is_readable_by_anyone_signed_in_until_its_account_is_purged() {
    let app = TestApp::start().await;
    let (admin, colleague) = (app.admin().await, app.user(&[]).await);
    let (avatar, private) =
        (upload(&admin, "头像.png", PNG).await, upload(&colleague, "身份证.png", PNG).await);
    let id = admin
        .post("/sys/user/add", json!({"username": "zhang", "realname": "张三", "avatar": avatar}))
        .await
        .id();
    admin.put("/sys/user/edit", json!({"id": id, "avatar": private})).await.refused("无权使用");
    expire(&app).await;
    assert_eq!(download(&colleague, &avatar).await.status, 200);
    assert_eq!(download(&app.anonymous(), &avatar).await.status, 401);

    admin.delete(&format!("/sys/user/delete?id={id}")).await.ok();
    admin.delete(&format!("/sys/user/deleteRecycleBin?userIds={id}")).await.ok();
    expire(&app).await;
    assert_eq!(download(&colleague, &avatar).await.status, 403);
}
