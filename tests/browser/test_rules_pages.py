"""A reader goes through the five main sections, on one page so that the engine starts once."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import wait_live


@pytest.fixture(scope="module")
def reader(module_visitor):
    return module_visitor.open()


@pytest.fixture
def read(reader, site_url):
    """Follow a link to a rules page, as the menu would, and give its examples."""

    def follow(name):
        url = f"{site_url}rules/{name}/"
        links = reader.locator(".site-menu a")
        links.evaluate_all("(links, url) => links.find((a) => a.href === url).click()", url)
        reader.wait_for_function(
            "url => document.querySelector('.site-menu [aria-current]')?.href === url", arg=url
        )
        wait_live(reader)
        return reader.locator("crib-widget")

    return follow


def press(example, name):
    example.get_by_role("button", name=name).first.click()


def expect_total(example, total):
    expect(example.locator("[data-total]")).to_have_attribute("data-total", str(total))


def test_the_home_page_leads_everywhere_from_its_first_screen(visitor):
    page = visitor.open(live=False)
    for name in (re.compile("^Learn by playing"), "Rules", "Score a hand", "Play"):
        link = page.locator(".crib-hero").get_by_role("link", name=name, exact=True)
        expect(link).to_be_in_viewport(ratio=1)
        assert page.request.get(link.evaluate("link => link.href")).ok


def test_the_starter(read):
    example = read("starter").first
    press(example, "Cut the deck")
    expect(example.locator("[data-card]")).to_have_count(5)
    press(example, re.compile("^J makes"))
    expect(example).to_contain_text("His heels! The dealer pegs 2")
    expect_total(example, 11)
    press(example, "Reset")
    expect_total(example, 7)


def test_pegging(read):
    example = read("pegging").first
    for card in ("4 of hearts", "6 of spades", "5 of diamonds", "5 of clubs", "9 of spades"):
        press(example, card)
        expect(example.locator(".crib-pile").get_by_role("button", name=card)).to_be_visible()
    expect(example).to_contain_text("Pone: a run of three")
    press(example, "king of clubs")
    expect(example.locator("[data-problem]")).to_contain_text("from 29 to 39")
    press(example, "Say go")
    expect(example).to_contain_text("Dealer says “go”")
    press(example, "2 of diamonds")
    expect(example.locator("[data-count]")).to_have_attribute("data-count", "0")
    expect(example.locator("[data-score]")).to_have_text(["2 pegged", "7 pegged"])


def test_the_show(read):
    examples = read("show")
    press(examples.first, "Count it step by step")
    expect(examples.first.locator(".crib-card.is-lit")).to_have_count(2)
    flush = examples.filter(has=examples.page.locator('[data-card="QS"]')).last
    expect(flush).to_contain_text("in the crib all five cards must be hearts")
    press(flush, "Hand")
    expect_total(flush, 4)


def test_the_29(read):
    example = read("perfect-29").first
    expect(example.page.locator("article")).to_contain_text("1 in 216,580")
    press(example, "jack of spades")
    press(example, "queen")
    expect_total(example, 28)
    expect(example).to_contain_text("Nobs 0 (was 1)")


def test_the_impossible_totals(read):
    examples = read("impossible-totals")
    chart, dare = examples.first, examples.last
    press(chart, "Recount them all")
    expect(chart.locator("[data-recounted]")).to_contain_text(re.compile("12,994,800.*the same"))
    press(chart, "24")
    expect_total(chart, 24)
    press(chart, "19")
    expect(chart).to_contain_text("Not one hand makes 19")
    press(dare, "Find a change for me")
    expect(dare).to_contain_text("but never 19")


def test_the_crib_is_valued_from_the_tables(read):
    example = read("deal").nth(1)
    press(example, "5 of diamonds")
    expect(example).to_contain_text("one more card")
    press(example, "king of diamonds")
    expect(example).to_contain_text(re.compile(r"the crib averages \d\.\d points, for you"))
