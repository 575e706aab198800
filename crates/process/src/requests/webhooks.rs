//! Delivers a request to the address of a webhook node.

use aws_lc_rs::hmac;
use platform::jobs::{Attempt, Failure, Job};
use platform::outbound::header::{CONTENT_TYPE, HeaderName, HeaderValue};
use platform::outbound::{FetchError, Method, Request};
use platform::prelude::*;
use workflow::NodeKind;

use super::run::Run;
use super::{sight, waits};
use crate::entity::{definition, instance, wait};
use crate::forms::values::Data;
use crate::lookups::Lookups;

/// Derived from the installation's key, so that it is in no graph, version, export or backup.
fn secret_of(app: &App, definition_id: &str) -> String {
    hex::encode(app.secret().derive(&format!("webhooks of {definition_id}")))
}

#[derive(Serialize, JsonSchema)]
pub struct WebhookSecret {
    secret: String,
}

pub async fn secret(ctx: Ctx, input: ById) -> Result<WebhookSecret> {
    let flow = definition::Entity::find_by_id(&input.id).one(ctx.db()).await?.or_missing("流程")?;
    Ok(WebhookSecret { secret: secret_of(&ctx.app, &flow.id) })
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Payload<'a> {
    process_instance_id: &'a str,
    title: &'a str,
    starter: &'a str,
    node_id: &'a str,
    node_name: &'a str,
    form_code: &'a str,
    record_id: &'a str,
    data: Data,
}

#[derive(Serialize, Deserialize)]
pub struct Webhook {
    pub wait_id: String,
}

impl Job for Webhook {
    const KIND: &'static str = "flow_webhook";
    const NAME: &'static str = "流程 Webhook";
    /// With the doubling delay, about nine minutes.
    const MAX_ATTEMPTS: i64 = 10;

    async fn run(self, app: App, attempt: Attempt) -> Result<()> {
        let mut is_final = attempt.is_last;
        let deliver = async {
            let Some(request) = self.request(&app).await? else { return Ok(()) };
            let reply = app.outbound().fetch(request, |_| false).await.map_err(|error| {
                is_final |= matches!(error, FetchError::Scheme | FetchError::Internal(_));
                Error::refused(error.to_string())
            })?;
            if !reply.status.is_success() {
                return Err(Error::refused(format!("对方返回 HTTP {}", reply.status.as_u16())));
            }
            waits::conclude(&app, &self.wait_id).await
        };
        match deliver.await {
            Ok(()) => Ok(()),
            Err(error) => waits::fail(&app, &self.wait_id, error, is_final).await,
        }
    }

    async fn give_up(self, app: App, reason: String) -> Result<Failure> {
        waits::fail(&app, &self.wait_id, Error::refused(reason), true).await?;
        Ok(Failure::ShownElsewhere)
    }
}

impl Webhook {
    /// None if the request no longer waits for it, is suspended, or waits for an administrator.
    async fn request(&self, app: &App) -> Result<Option<Request>> {
        let wait = wait::Entity::find_by_id(&self.wait_id).one(app.db()).await?;
        let Some(wait) = wait.filter(|wait| wait.problem.is_none()) else { return Ok(None) };
        let lookups = Lookups::of(app).await?;
        let run = Run::read(app, &lookups, instance::Entity::find_by_id(&wait.instance_id), "申请").await?;
        if run.instance.status != instance::Status::Running {
            return Ok(None);
        }
        let node = run.definition.node(&wait.node_id).or_missing("节点")?;
        let NodeKind::Webhook { url, .. } = &node.kind else { return Err(Error::missing("节点")) };
        let (mut data, hidden) = (run.data.clone(), sight::hidden_keys(node, &run.form.fields));
        data.retain(|key, _| !hidden.contains(&key.as_str()));
        let body = serde_json::to_string(&Payload {
            process_instance_id: &run.instance.id,
            title: &run.instance.title,
            starter: &run.instance.starter,
            node_id: &node.id,
            node_name: node.label(),
            form_code: &run.instance.form_code,
            record_id: &run.instance.record_id,
            data,
        })?;

        let timestamp = (Timestamp::now().0 / 1000).to_string();
        let key = hmac::Key::new(hmac::HMAC_SHA256, secret_of(app, &run.instance.definition_id).as_bytes());
        let signature = hex::encode(hmac::sign(&key, format!("{timestamp}.{body}").as_bytes()));
        let url = url.trim().parse().map_err(|_| Error::refused("Webhook 的地址无效"))?;
        let mut request = Request::new(Method::POST, url);
        for (name, value) in [
            (CONTENT_TYPE, "application/json".to_owned()),
            (HeaderName::from_static("idempotency-key"), wait.id),
            (HeaderName::from_static("x-zhongshu-timestamp"), timestamp),
            (HeaderName::from_static("x-zhongshu-signature"), format!("sha256={signature}")),
        ] {
            request.headers_mut().insert(name, HeaderValue::try_from(value).map_err(Error::internal)?);
        }
        *request.body_mut() = Some(body.into());
        Ok(Some(request))
    }
}
