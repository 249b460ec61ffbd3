// Puts the sections that answer a query before those that only mention it. mdBook ranks by counting
// words, and drops common English ones such as "this". The terms come from search-terms.js.
(function () {
    "use strict";

    // The kinds of term, from the surest sign to the weakest.
    const CODES = ["shownCodes", "otherCodes", "chapterCodes"];
    const WORDS = ["rowLinks", "keywords", "rows"];

    // `@Override`, `super()` and "a decorator" are Override, super and decorator.
    function bare(text) {
        return text.replace(/^(an?|the) |[`@]|\(\)$/g, "").replace(/[\s-]+/g, " ").trim();
    }

    function isSame(term, query) {
        return bare(term).toLowerCase() === bare(query).toLowerCase();
    }

    // A result names its section by `ref`, which is its place in mdBook's list of addresses.
    function addressOf(ref) {
        return window.search.doc_urls[ref];
    }

    function pageOf(address) {
        return address.split("#")[0];
    }

    function refOf(address) {
        return window.search.doc_urls.findIndex((url) => url === address || pageOf(url) === address);
    }

    // The sections that have the query as a term. The same capitals count most, as `Any` is not
    // `any`. Then come the kind, a chapter before a pitfall, the term's place in its list, the
    // fewest other codes, and how well the page's text fits.
    function withTerm(query, kinds, results) {
        const found = [];
        kinds.forEach((kind, sureness) => {
            for (const [address, terms] of SEARCH_TERMS[kind]) {
                const place = terms.findIndex((term) => isSame(term, query));
                if (place === -1) continue;
                const otherCapitals = terms.some((term) => bare(term) === bare(query)) ? 0 : 1;
                const best = results.find(({ ref }) => pageOf(addressOf(ref)) === pageOf(address));
                const pitfall = address.startsWith("pitfalls/") ? 1 : 0;
                const others = kinds === CODES ? terms.length : 0;
                const order = [otherCapitals, sureness, pitfall, place, others, -(best?.score ?? 0)];
                found.push({ ref: refOf(address), order });
            }
        });
        found.sort((a, b) => a.order.map((value, i) => value - b.order[i]).find(Boolean) ?? 0);
        return found.map(({ ref }) => ref);
    }

    // The page whose name is the query, and then the sections whose heading it is.
    function withTitle(query, store) {
        const refs = [...window.search.doc_urls.keys()];
        const titled = refs.filter((ref) => isSame(store.getDoc(ref).title, query));
        const name = bare(query).toLowerCase().replaceAll(" ", "-");
        return name === "index" ? titled : [refOf(`${name}.html`), ...titled];
    }

    function rank(query, results, store) {
        const code = query.match(/\bE\d{4}\b/i)?.[0];
        const answers = code
            ? withTerm(code, CODES, results)
            : [...withTitle(query, store), ...withTerm(query, WORDS, results)];
        const mentions = results.map(({ ref }) => Number(ref));
        // A question or a lab uses a word without explaining it.
        const wantsAsides = /\b(questions?|labs?)\b/i.test(query);
        const isAside = (ref) => !wantsAsides && /^labs\.html|#questions$/.test(addressOf(ref));
        const refs = new Set([
            ...answers,
            ...mentions.filter((ref) => !isAside(ref)),
            ...withTerm(query, ["rustWords"], results),
            ...mentions.filter(isAside),
        ]);
        refs.delete(-1);
        return [...refs].map((ref) => ({ ref, doc: store.getDoc(ref) }));
    }

    const searchText = elasticlunr.Index.prototype.search;
    elasticlunr.Index.prototype.search = function (query, options) {
        return rank(query, searchText.call(this, query, options), this.documentStore);
    };

    // A query in the page's address may have run before this script. mdBook never repeats its last
    // query, so another one goes in between.
    const bar = document.getElementById("mdbook-searchbar");
    if (bar.value && window.search.index) {
        for (const query of [`${bar.value}?`, bar.value]) {
            bar.value = query;
            bar.dispatchEvent(new KeyboardEvent("keyup"));
        }
    }
})();
