/* A rival's tests over a deck of pairs. Its shapes are made, and the loop for their types is
 * chosen, outside the timing.
 *
 * A Rival has: `shape`, a variant of its types of shape; Rival(deck); convert(shape, other's kind);
 * forget(), which ends the life of the shapes converted so far; and these static overloads, in
 * which a's type comes no later than b's in the variant:
 *
 *     bool overlap(a, b)
 *     bool contact(a, b, rival_hit &)
 *     bool sweep(a, b, the motion of a relative to b, rival_hit &) */
#ifndef BENCH_PAIR_TESTS_HPP
#define BENCH_PAIR_TESTS_HPP

#include "pair_rivals.h"
#include "rival.hpp"

#include <tuple>
#include <variant>
#include <vector>

struct rival_hit {
    float nx, ny, x, y;
    float measure; /* the depth, or t */
};

template <class Rival, class Shape = typename Rival::shape>
class pair_tests;

template <class Rival, class... Types>
class pair_tests<Rival, std::variant<Types...>>
{
public:
    explicit pair_tests(const pair_deck &of)
        : deck(of), rival(of), a(of.count), b(of.count), overlaps(of.count), hits(of.count)
    {
        deck.deal(deck.source, 0, a.dealt.data(), b.dealt.data());
        auto one = rival.convert(a.dealt[0], b.dealt[0].kind);
        auto other = rival.convert(b.dealt[0], a.dealt[0].kind);
        swapped = one.index() > other.index();
        if (swapped) one.swap(other);
        loop = std::visit([this](auto x, auto y) { return this->choose_loop(x, y); }, one, other);
    }

    bool has_call() const { return loop != nullptr; }

    void prepare(uint32_t frame)
    {
        deck.deal(deck.source, frame, (swapped ? b : a).dealt.data(),
                  (swapped ? a : b).dealt.data());
        rival.forget();
        convert(a, b.dealt[0].kind);
        convert(b, a.dealt[0].kind);
    }

    void run() { (this->*loop)(); }

    bench_digest digest() const
    {
        if (deck.verb == VERB_OVERLAP) return bench_digest_flags(overlaps.data(), deck.count);
        bench_digest sum = {hit_count, 0, 0};
        for (uint32_t i = 0; i < hit_count; i++) sum.measure += hits[i].measure;
        return sum;
    }

private:
    using test_loop = void (pair_tests::*)();

    struct motion {
        float x, y;
    };

    /* An array for each type, so that small shapes lie close together. Just one is filled. */
    struct side {
        std::vector<graze_shape> dealt;
        std::vector<motion> motions;
        std::tuple<std::vector<Types>...> arrays;

        explicit side(uint32_t count)
            : dealt(count), motions(count), arrays(std::vector<Types>(count)...)
        {
        }

        template <class Type>
        Type *array()
        {
            return std::get<std::vector<Type>>(arrays).data();
        }
    };

    void convert(side &s, uint32_t other_kind)
    {
        for (uint32_t i = 0; i < deck.count; i++) {
            std::visit([&](auto made) { s.template array<decltype(made)>()[i] = made; },
                       rival.convert(s.dealt[i], other_kind));
            if (deck.verb == VERB_SWEEP) s.motions[i] = {s.dealt[i].dx, s.dealt[i].dy};
        }
    }

    /* Calls test(its number, a's shape, b's shape, a's row, b's row) for each test. */
    template <class A, class B, class Test>
    void for_each_pair(Test test)
    {
        const A *first = a.template array<A>();
        const B *second = b.template array<B>();
        const uint32_t count = deck.count;
        if (!deck.list) {
            for (uint32_t i = 0; i < count; i++) test(i, first[i], second[i], i, i);
            return;
        }
        const uint32_t *row_a = swapped ? deck.list->b : deck.list->a;
        const uint32_t *row_b = swapped ? deck.list->a : deck.list->b;
        for (uint32_t i = 0; i < count; i++)
            test(i, first[row_a[i]], second[row_b[i]], row_a[i], row_b[i]);
    }

    template <class A, class B>
    void overlap_all()
    {
        uint8_t *out = overlaps.data();
        for_each_pair<A, B>([out](uint32_t i, const A &x, const B &y, uint32_t, uint32_t) {
            out[i] = Rival::overlap(x, y);
        });
    }

    template <class A, class B>
    void contact_all()
    {
        rival_hit *out = hits.data();
        for_each_pair<A, B>([&](uint32_t, const A &x, const B &y, uint32_t, uint32_t) {
            out += Rival::contact(x, y, *out);
        });
        hit_count = static_cast<uint32_t>(out - hits.data());
    }

    template <class A, class B>
    void sweep_all()
    {
        rival_hit *out = hits.data();
        for_each_pair<A, B>([&](uint32_t, const A &x, const B &y, uint32_t i, uint32_t j) {
            motion of_a = a.motions[i], of_b = b.motions[j];
            out += Rival::sweep(x, y, {of_a.x - of_b.x, of_a.y - of_b.y}, *out);
        });
        hit_count = static_cast<uint32_t>(out - hits.data());
    }

    /* Of each two, the first drops out where the rival has no such overload. */
    template <class A, class B>
    static auto overlap_loop(A x, B y) -> decltype(Rival::overlap(x, y), test_loop())
    {
        return &pair_tests::overlap_all<A, B>;
    }
    static test_loop overlap_loop(...) { return nullptr; }

    template <class A, class B>
    static auto contact_loop(A x, B y, rival_hit hit)
        -> decltype(Rival::contact(x, y, hit), test_loop())
    {
        return &pair_tests::contact_all<A, B>;
    }
    static test_loop contact_loop(...) { return nullptr; }

    template <class A, class B>
    static auto sweep_loop(A x, B y, rival_hit hit)
        -> decltype(Rival::sweep(x, y, {}, hit), test_loop())
    {
        return &pair_tests::sweep_all<A, B>;
    }
    static test_loop sweep_loop(...) { return nullptr; }

    template <class A, class B>
    test_loop choose_loop(A x, B y) const
    {
        if (deck.verb == VERB_OVERLAP) return overlap_loop(x, y);
        if (deck.verb == VERB_CONTACT) return contact_loop(x, y, rival_hit());
        return sweep_loop(x, y, rival_hit());
    }

    pair_deck deck;
    Rival rival;
    side a, b;
    bool swapped; /* a holds the deck's second side */
    test_loop loop;
    std::vector<uint8_t> overlaps;
    std::vector<rival_hit> hits;
    uint32_t hit_count = 0;
};

template <class Rival>
void enter_pair_tests(bench *b, const char *name, const pair_deck &deck)
{
    if (!bench_wants(b, name)) return;
    auto *tests = new pair_tests<Rival>(deck);
    if (tests->has_call())
        enter_rival(b, name, tests, deck.verb == VERB_OVERLAP ? 0 : rival_tolerance);
    else
        delete tests;
}

#endif
