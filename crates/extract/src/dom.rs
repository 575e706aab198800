//! HTML parsing with bounded cost, and what every kind of page is checked for.

use html5ever::driver::{self, ParseOpts};
use html5ever::tendril::TendrilSink;
use scraper::{ElementRef, Html, HtmlTreeSink, Node};

use crate::PageError;
use crate::chars::{head, one_line};

// The standard's parsing algorithm is quadratic in nesting depth and in one tag's attributes, and
// misnested formatting tags multiply nodes. Real pages stay far below these limits.
const MAX_DEPTH: usize = 512;
const MAX_ATTRIBUTES: usize = 512;
const MAX_NODES: usize = 1_000_000;
const CHUNK_CHARS: usize = 1024;

/// Parses a page, refusing one that is built to exhaust the parser or that turns crawlers away.
pub fn parse(html: &str) -> Result<Html, PageError> {
    if has_overloaded_tag(html) {
        return Err(PageError::TooComplex);
    }
    let mut parser = driver::parse_document(HtmlTreeSink::new(Html::new_document()), ParseOpts::default());
    let mut rest = html;
    while !rest.is_empty() {
        let chunk = head(rest, CHUNK_CHARS);
        rest = &rest[chunk.len()..];
        parser.process(chunk.into());
        let document = parser.tokenizer.sink.sink.0.borrow();
        let depth = document.tree.nodes().next_back().map_or(0, |newest| newest.ancestors().count());
        if depth > MAX_DEPTH || document.tree.nodes().len() > MAX_NODES {
            return Err(PageError::TooComplex);
        }
    }
    let document = parser.finish();
    block_reason(&document).map_or(Ok(document), |reason| Err(PageError::Blocked(reason)))
}

fn has_overloaded_tag(html: &str) -> bool {
    // A Unicode word boundary would keep the fast engine from reading past Chinese text.
    let markup = re!(
        r#"(?is)<!--.*?(?:-->|$)|<script(?-u:\b).*?(?:</script|$)|<[a-z](?:=\s*"[^"]*"|=\s*'[^']*'|[^>])*"#
    );
    let attribute = re!(r#"[^\s/=]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|\S*))?"#);
    markup.find_iter(html).filter(|tag| tag.len() > 2 * MAX_ATTRIBUTES).any(|tag| {
        let tag = tag.as_str();
        let is_script = head(tag, 7).eq_ignore_ascii_case("<script");
        let tag = if is_script { tag.split('>').next().unwrap_or(tag) } else { tag };
        !tag.starts_with("<!") && attribute.find_iter(tag).nth(MAX_ATTRIBUTES).is_some()
    })
}

/// A block page says little, and says it in its title or its only paragraph.
fn block_reason(document: &Html) -> Option<String> {
    let text = text_of(document.root_element(), 600);
    let title = elements(document, "title").next().map(|title| text_of(title, 60)).unwrap_or_default();
    let is_notice = |text: &str| re!("项目|采购(?:人|公告)|招标(?:人|公告)|中标").is_match(text);
    let block_title = re!(
        "(?i)频繁访问|访问(?:过于|太)?频繁|(?:安全|访问|人机|滑动|滑块)验证|访问(?:受限|被拒绝|被拦截)|just a moment"
    );
    let block_text =
        re!("访问(?:过于|太)频繁|请(?:先)?完成.{0,6}验证|(?:拖动|滑动).{0,4}滑块|验证码.{0,6}继续访问");
    let by_title = block_title.find(&title).filter(|_| !is_notice(&title));
    let by_text = block_text.find(&text).filter(|_| text.chars().count() < 300 && !is_notice(&text));
    by_title.or(by_text).map(|found| found.as_str().to_owned())
}

pub fn elements<'a>(document: &'a Html, name: &'a str) -> impl Iterator<Item = ElementRef<'a>> {
    document.root_element().descendent_elements().filter(move |element| element.value().name() == name)
}

/// Elements whose content is not text for the reader.
pub fn is_unreadable(name: &str) -> bool {
    matches!(name, "script" | "style" | "noscript" | "template" | "svg" | "select" | "iframe" | "button")
}

/// The start of an element's text, on one line. Its cost is bounded by `limit`, not by the element.
pub fn text_of(element: ElementRef, limit: usize) -> String {
    let mut text = String::new();
    for node in element.descendants().take(limit * 8) {
        match node.value() {
            Node::Text(part) => {
                let parent = node.parent().and_then(ElementRef::wrap);
                if !parent.is_some_and(|parent| is_unreadable(parent.value().name())) {
                    let part = head(part, limit * 4);
                    text.push_str(if part.trim().is_empty() { " " } else { part });
                }
            }
            Node::Element(inner) if matches!(inner.name(), "td" | "th" | "div" | "p" | "br" | "li") => {
                text.push(' ');
            }
            _ => {}
        }
        if text.len() > limit * 16 {
            break;
        }
    }
    head(&one_line(&text), limit).to_owned()
}
