#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <boost/describe/enumerators.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>

// A struct or enum described once with Boost.Describe can be written as JSON (json_writer.hpp) and
// read back (json_reader.hpp). Both follow the conventions here.

namespace sealed {

template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

template <class T>
concept DescribedStruct = boost::describe::has_describe_members<T>::value;

template <class T>
concept DescribedEnum = boost::describe::has_describe_enumerators<T>::value;

/// A struct with `static constexpr bool sparse = true` leaves its empty and false members out
/// when written, and may lack any member when read.
template <class T>
concept Sparse = T::sparse;

/// A type that is stored as another, such as a set stored as its bits.
template <class T>
concept StoredAsAnother = requires(const T& value) { T::from_stored(value.stored()); };

template <class T>
concept JsonMap = requires { typename T::mapped_type; };

template <class Struct>
using MembersOf =
    boost::describe::describe_members<std::remove_const_t<Struct>,
                                      boost::describe::mod_public | boost::describe::mod_inherited>;

/// Specialise this for a member that is stored under another name than its own.
template <auto Pointer>
inline constexpr std::string_view stored_name{};

/// Specialise this to treat one member as if its struct were sparse.
template <auto Pointer>
inline constexpr bool left_out_if_blank = false;

/// Does so, outside any namespace, for a member that is named from within `sealed`.
#define SEALED_IF_ANY(Member) \
  template <>                 \
  inline constexpr bool sealed::left_out_if_blank<&sealed::Member> = true;

/// A trailing underscore is dropped, so that a member can be called `default_`.
template <class Member>
inline constexpr std::string_view key_of = [] {
  if (!stored_name<Member::pointer>.empty()) return stored_name<Member::pointer>;
  constexpr std::string_view name = Member::name;
  return name.ends_with('_') ? name.substr(0, name.size() - 1) : name;
}();

/// Calls `visit(key, member)` for each described member.
template <class Struct, class Visit>
void for_each_member(Struct& value, Visit visit) {
  boost::mp11::mp_for_each<MembersOf<Struct>>(
      [&]<class Member>(Member) { visit(key_of<Member>, value.*Member::pointer); });
}

template <DescribedEnum Enum>
std::string_view name_of(Enum value) {
  std::string_view name;
  boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>([&](auto each) {
    if (each.value == value) name = each.name;
  });
  return name;
}

template <DescribedEnum Enum>
std::optional<Enum> enum_named(std::string_view name) {
  std::optional<Enum> found;
  boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>([&](auto each) {
    if (name == each.name) found = each.value;
  });
  return found;
}

/// JSON text that is already written, to be placed in a larger document as it is.
struct RawJson {
  std::string text = "null";
  bool operator==(const RawJson&) const = default;
};

}  // namespace sealed
