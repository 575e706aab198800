//! Transfer, delegation, signers, and people who leave.

use zhongshu_workflow::*;

use crate::support::{Request, signers, user};

fn voting(voting: Voting, users: &str) -> Request {
    Request::at(Approval { voting, ..signers(users) }, &[(Query::Rule(Approver::Administrator), "admin")])
}

fn transfer(to: &str) -> Command {
    Command::Transfer { to: to.to_owned() }
}

#[test]
fn a_transferred_task_keeps_its_turn_and_nobody_gets_two_votes() {
    let mut request = voting(Voting::InOrder, "a b");
    request.facts.gone.insert("left".to_owned());
    assert_eq!(request.act("a", transfer("b")), Err(Refusal::AlreadySigner));
    assert_eq!(request.act("a", transfer("a")), Err(Refusal::Oneself));
    assert_eq!(request.act("a", transfer("left")), Err(Refusal::NamedUserGone));
    request.act("a", transfer("c")).unwrap();
    request.expect_open("c").act("a", transfer("c")).unwrap();
    assert!(request.events.is_empty());
    assert_eq!(request.act("a", transfer("d")), Err(Refusal::HandedOn));
    request.direct(Directive::Reassign { task: request.task_of("c"), to: "d".to_owned() }).unwrap();
    request.expect_open("d").approve("d b").expect_open("Z");
}

#[test]
fn a_delegated_task_comes_back_whatever_the_advice() {
    for advice in [Vote::Approve, Vote::Refuse] {
        let mut request = voting(Voting::All, "a");
        request.act("a", Command::Delegate { to: "d".to_owned() }).unwrap();
        assert_eq!(
            request.expect_open("d").act("d", transfer("e")),
            Err(Refusal::NotOffered(Button::Transfer))
        );
        request.vote("d", advice).unwrap();
        assert!(!request.state.has_approvals());
        request.expect_open("a").approve("a").expect_open("Z");
    }
}

#[test]
fn signers_are_added_before_after_and_in_parallel() {
    let adding = |place| {
        let mut request = voting(Voting::All, "a");
        request.add("a", "b c", place).unwrap();
        request.send("a", 0, Command::AddSigner { users: vec!["b".into(), "c".into()], place }).unwrap();
        assert!(request.events.is_empty());
        request
    };
    adding(Place::Before).expect_open("b").approve("b c").expect_open("a").approve("a").expect_open("Z");
    adding(Place::After).expect_open("a").approve("a b").expect_open("c").approve("c").expect_open("Z");
    adding(Place::Parallel).expect_open("a b c").approve("c a b").expect_open("Z");
}

#[test]
fn a_signer_added_before_who_refuses_costs_the_adders_vote() {
    let mut request = voting(Voting::All, "a");
    request.add("a", "b", Place::Before).unwrap();
    request.vote("b", Vote::Refuse).unwrap();
    request.expect_ended(Status::Refused);

    let mut request = voting(Voting::Any, "a other");
    request.add("a", "b", Place::Before).unwrap();
    request.vote("b", Vote::Refuse).unwrap();
    assert_eq!(request.expect_open("other").vote("a", Vote::Approve), Err(Refusal::Cancelled));
}

#[test]
fn in_order_one_signer_is_added_and_another_removed() {
    let mut request = voting(Voting::InOrder, "a b");
    request.add("a", "c", Place::After).unwrap();
    assert_eq!(request.definition.removable_signers(&request.state, 0), [1, 2]);
    assert_eq!(request.act("a", Command::RemoveSigner { signer: 0 }), Err(Refusal::NotRemovable));
    request.act("a", Command::RemoveSigner { signer: 1 }).unwrap();
    request.expect_open("a").approve("a").expect_open("c").approve("c").expect_open("Z");
}

#[test]
fn a_signer_added_before_by_mistake_is_removed_again() {
    let mut request = voting(Voting::All, "a");
    request.add("a", "b", Place::Before).unwrap();
    assert!(request.definition.removable_signers(&request.state, request.task_of("b")).is_empty());
    request.send("a", 0, Command::RemoveSigner { signer: request.task_of("b") }).unwrap();
    request.expect_open("a");
}

#[test]
fn removing_a_signer_cannot_lose_the_vote() {
    let mut request = voting(Voting::Count { count: 2 }, "a b c");
    request.vote("c", Vote::Refuse).unwrap();
    assert_eq!(request.act("a", Command::RemoveSigner { signer: 1 }), Err(Refusal::VoteWouldBeLost));
}

#[test]
fn only_the_buttons_offered_work() {
    let mut request = Request::at(Approval { buttons: [Button::Return].into(), ..signers("a b") }, &[]);
    assert_eq!(request.definition.buttons(&request.state, 0), [Button::Return]);
    for (command, button) in [
        (Command::Complete(Vote::Refuse), Button::Refuse),
        (transfer("c"), Button::Transfer),
        (Command::Delegate { to: "c".to_owned() }, Button::Delegate),
        (Command::AddSigner { users: vec!["c".to_owned()], place: Place::After }, Button::AddSigner),
        (Command::RemoveSigner { signer: 1 }, Button::RemoveSigner),
    ] {
        assert_eq!(request.act("a", command), Err(Refusal::NotOffered(button)));
    }
    assert_eq!(request.approve("a").act("a", Command::TakeBack), Err(Refusal::NotOffered(Button::TakeBack)));
    let refusal = Request::start("start fill end").vote("fill", Vote::Refuse);
    assert_eq!(refusal, Err(Refusal::NotOffered(Button::Refuse)));
}

#[test]
fn the_only_approver_is_frozen_and_the_fallback_applies() {
    let deputy = WhenNobody::User { username: "deputy".to_owned() };
    for (when_nobody, next) in [(WhenNobody::Administrator, "?"), (deputy, "deputy"), (WhenNobody::Skip, "Z")]
    {
        let told = if next == "Z" { Event::Skipped(1) } else { Event::StoodIn(1) };
        let people = [(Query::Rule(Approver::Administrator), "admin")];
        let mut request = Request::at(Approval { when_nobody, ..signers("a") }, &people);
        request.direct(Directive::Vacate { task: 0 }).unwrap();
        assert!(request.events.is_empty());
        request.facts.gone.insert("a".to_owned());
        assert_eq!(request.vote("a", Vote::Approve), Err(Refusal::Gone));
        request.direct(Directive::Vacate { task: 0 }).unwrap();
        assert!(request.expect_open(next).events.contains(&told));
    }
}

#[test]
fn a_leaver_further_down_the_line_is_replaced_when_their_turn_comes() {
    let mut request = voting(Voting::InOrder, "a b");
    request.facts.gone.insert("b".to_owned());
    request.approve("a").expect_open("?");
}

#[test]
fn a_leavers_claimed_task_goes_back_to_its_pool() {
    let pool = Approver::Position { code: "clerk".to_owned() };
    let mut request =
        Request::at(Approval { approvers: vec![pool.clone()], ..signers("") }, &[(Query::Rule(pool), "a b")]);
    request.send("a", 0, Command::Claim).unwrap();
    request.facts.gone.insert("a".to_owned());
    request.direct(Directive::Vacate { task: 0 }).unwrap();
    request.expect_open("?").send("b", 1, Command::Claim).unwrap();
    request.approve("b").expect_open("Z");
}

#[test]
fn a_starter_and_those_they_bring_in_remove_only_signers_whom_they_added() {
    let mut request = voting(Voting::All, "starter b");
    let removing_b = Command::RemoveSigner { signer: 1 };
    request.add("starter", "c d", Place::Parallel).unwrap();
    assert_eq!(request.act("starter", removing_b.clone()), Err(Refusal::NotRemovable));
    assert_eq!(request.act("c", removing_b.clone()), Err(Refusal::NotRemovable));
    request.act("starter", Command::RemoveSigner { signer: request.task_of("d") }).unwrap();
    request.act("starter", transfer("e")).unwrap();
    assert_eq!(request.expect_open("b c e").act("e", removing_b), Err(Refusal::NotRemovable));
}

#[test]
fn neither_a_reassignment_nor_a_claim_gives_a_second_vote() {
    let mut request = voting(Voting::Count { count: 2 }, "a b c");
    let to_b = Directive::Reassign { task: request.task_of("a"), to: "b".to_owned() };
    assert_eq!(request.direct(to_b), Err(Refusal::AlreadySigner));

    let pool = Approver::Role { code: "staff".into() };
    for (members, outcome) in [("a b", Err(Refusal::SecondVote)), ("a", Ok(()))] {
        let approval = Approval { approvers: vec![user("a"), pool.clone()], ..Approval::default() };
        let mut request = Request::at(approval, &[(Query::Rule(pool.clone()), members)]);
        assert_eq!(request.approve("a").send("a", 1, Command::Claim), outcome);
    }
}

#[test]
fn a_guests_successor_cannot_remove_the_nodes_own_signers() {
    let mut request = voting(Voting::All, "starter ann");
    request.add("starter", "bob", Place::Parallel).unwrap();
    request.act("bob", transfer("cat")).unwrap();
    assert_eq!(request.definition.removable_signers(&request.state, request.task_of("cat")), [0; 0]);
}

#[test]
fn an_added_signer_does_not_inherit_the_vote_of_someone_who_has_left() {
    let mut request = voting(Voting::Any, "a cat");
    request.add("a", "bob", Place::Before).unwrap();
    request.facts.gone.insert("a".to_owned());
    request.approve("bob").expect_open("? cat");
}

#[test]
fn escalation_passes_two_heads_of_one_department_once() {
    let approval = Approval { due: Some(Due { seconds: 60, action: DueAction::Escalate }), ..signers("h1") };
    let heads_of = |user: &str| Query::HeadsOf(user.to_owned());
    let people =
        [(heads_of("h1"), "h2"), (heads_of("h2"), "h1"), (Query::Rule(Approver::Administrator), "admin")];
    let mut request = Request::at(approval, &people);
    for (late, next) in [("h1", "h2"), ("h2", "?")] {
        request.direct(Directive::Due { task: request.task_of(late) }).unwrap();
        request.expect_open(next);
    }
}
