#pragma once

#include <algorithm>
#include <boost/describe/bases.hpp>
#include <cstddef>
#include <type_traits>
#include <utility>

#include "base/json_traits.hpp"

// Every struct in a game's state is declared with one of the two macros below. Each describes the
// struct, so that it can be saved, and says who knows its members. One that leaves a member out
// does not compile. A view takes from the state by `open_part`, and adds only the secrets that its
// viewer knows.

/// Whoever is shown this struct is shown all its members.
#define KNOWN_WHOLE(Struct, Bases, Members)     \
  BOOST_DESCRIBE_STRUCT(Struct, Bases, Members) \
  SEALED_KNOWLEDGE(Struct, Members, 0)

/// Whoever is shown this struct is shown its `open(...)` members. The `secret(...)` ones, and any
/// that are `unsaved(...)`, are in a view only if the game's `view_of` puts them there.
#define KNOWN_IN_PART(Struct, Bases, Open, Secret, ...)            \
  SEALED_KNOWN_IN_PART(Struct, Bases, (SEALED_LIST_##Open),        \
                       (SEALED_LIST_##Open, SEALED_LIST_##Secret), \
                       0 __VA_OPT__(+SEALED_COUNT_##__VA_ARGS__))

#define SEALED_LIST_open(...) __VA_ARGS__
#define SEALED_LIST_secret(...) __VA_ARGS__
#define SEALED_COUNT_unsaved(...) (1 + std::ranges::count(#__VA_ARGS__, ','))
#define SEALED_KNOWN_IN_PART(Struct, Bases, Open, Saved, Unsaved) \
  BOOST_DESCRIBE_STRUCT(Struct, Bases, Saved)                     \
  SEALED_KNOWLEDGE(Struct, Open, Unsaved)
#define SEALED_KNOWLEDGE(Struct, Open, Unsaved)                                     \
  BOOST_DESCRIBE_STRUCT(sealed::knowledge::OpenIn<Struct>, (), Open)                \
  static_assert(sealed::knowledge::has_no_more_members<Struct, (Unsaved)>(),        \
                #Struct " has a member that is not listed here: say who knows it"); \
  static_assert(sealed::knowledge::parts_are_declared<Struct>(),                    \
                #Struct " holds a struct that is neither KNOWN_WHOLE nor KNOWN_IN_PART");

namespace sealed {

struct Outcome;
struct Point;
struct Square;

namespace knowledge {

namespace mp = boost::mp11;

/// Its description lists the open members of T.
template <class T>
struct OpenIn : T {};

template <class T>
using OwnMembers = boost::describe::describe_members<T, boost::describe::mod_public>;
template <class T>
using Bases = boost::describe::describe_bases<T, boost::describe::mod_public>;

template <class T>
concept Container = requires { typename T::value_type; };

/// It has no members of a game's own, and so cannot be given a secret.
template <class T>
concept Simple = !Container<T> && ((!std::is_aggregate_v<T> && !DescribedStruct<T>) ||
                                   mp::mp_contains<mp::mp_list<Outcome, Point, Square>, T>::value);

template <class T>
struct Item : std::type_identity<typename T::value_type> {};
template <JsonMap T>
struct Item<T> : std::type_identity<typename T::mapped_type> {};

/// Whether `test` holds for the type of each of T's bases and saved members.
template <class T>
constexpr bool every_part(auto test) {
  bool holds = true;
  mp::mp_for_each<Bases<T>>(
      [&]<class Base>(Base) { holds &= test(std::type_identity<typename Base::type>{}); });
  mp::mp_for_each<OwnMembers<T>>([&]<class Member>(Member) {
    holds &= test(std::remove_cvref<decltype(std::declval<T>().*Member::pointer)>{});
  });
  return holds;
}

template <class T>
constexpr bool is_declared() {
  if constexpr (Container<T>) {
    return is_declared<typename Item<T>::type>();
  } else if constexpr (Simple<T>) {
    return true;
  } else {
    return DescribedStruct<OpenIn<T>>;
  }
}

template <class T>
constexpr bool parts_are_declared() {
  return every_part<T>([]<class Part>(Part) { return is_declared<typename Part::type>(); });
}

template <std::size_t>
struct Anything {
  template <class T>
  operator T() const;
};

/// An aggregate takes one initialiser for each of its bases and members, and no more.
template <class T, std::size_t... Each>
constexpr bool takes_exactly(std::index_sequence<Each...> /*count*/) {
  return requires { T{Anything<Each>{}...}; } &&
         !requires { T{Anything<Each>{}..., Anything<0>{}}; };
}

/// Than its bases, those of `Described`, and `Others`.
template <class T, std::size_t Others, class Described = T>
constexpr bool has_no_more_members() {
  return takes_exactly<T>(
      std::make_index_sequence<mp::mp_size<Bases<T>>::value +
                               mp::mp_size<OwnMembers<Described>>::value + Others>{});
}

template <class T>
constexpr bool has_no_secret() {
  if constexpr (Container<T>) {
    return has_no_secret<typename Item<T>::type>();
  } else if constexpr (Simple<T>) {
    return true;
  } else {
    return has_no_more_members<T, 0, OpenIn<T>>() &&
           every_part<T>([]<class Part>(Part) { return has_no_secret<typename Part::type>(); });
  }
}

}  // namespace knowledge

/// A new T with only the open members of `whole`, and of the structs inside those.
template <class T>
T open_part(const T& whole) {
  using namespace knowledge;
  static_assert(is_declared<T>(), "a struct of the state is KNOWN_WHOLE or KNOWN_IN_PART");
  if constexpr (has_no_secret<T>()) {
    return whole;
  } else if constexpr (is_optional<T>) {
    return whole ? T(open_part(*whole)) : T();
  } else if constexpr (Container<T>) {
    T seen{};
    if constexpr (requires { seen.resize(0); }) seen.resize(whole.size());
    std::ranges::transform(whole, seen.begin(), open_part<typename T::value_type>);
    return seen;
  } else {
    T seen{};
    mp::mp_for_each<Bases<T>>([&]<class Base>(Base) {
      static_cast<typename Base::type&>(seen) = open_part<typename Base::type>(whole);
    });
    mp::mp_for_each<OwnMembers<OpenIn<T>>>(
        [&]<class Member>(Member) { seen.*Member::pointer = open_part(whole.*Member::pointer); });
    return seen;
  }
}

}  // namespace sealed
