#include <potentia/io/table/vocabulary.hpp>

#include <potentia/io/text/phrases.hpp>

#include <algorithm>

namespace potentia::io::detail {
namespace {

std::vector<Role> make_table() {
    using enum Role::Kind;
    constexpr auto flag = Meaning::Effect::flag;
    constexpr const char* unused = "may mean that the arc does not count";
    constexpr const char* links = "link/relation*/dependency/type";
    static const std::vector<Meaning> of_an_arc{
        {"both ways", flag, "type/direction*/way",
         "=undirected/both/bidirectional/twoway/2way/bothways/bothdirections"},
        {"both ways", flag, "=bidirectional/twoway/bothways/undirected", words::yes},
        {"both ways", flag, "=directed", words::no},
        {"not one way", flag, "=oneway", words::no},
        {"waits", flag, links, "blocked/preceded>by|depends/requires/needs/follows/after"},
        {"leads", flag, links, "required/needed/followed>by|blocks/precedes/enables/before"},
        in_doubt("in use", links, "relates/related/duplicat*/clone*", unused),
        in_doubt("in use", "active/enabled/operational/open/valid|in service/use", words::no,
                 unused),
        in_doubt("in use", "closed/disabled/inactive/deleted/removed/cancelled/canceled",
                 words::yes, unused),
        in_doubt(
            "in use", "status/state",
            "=closed/disabled/inactive/deleted/removed/cancelled/canceled/suspended/outofservice",
            unused),
    };
    static const std::vector<Meaning> of_a_duration{
        {"unit", flag, "=unit/units/uom|time/duration/delay unit/units/uom",
         "=ns/us/ms/s/sec/secs/second/seconds/m/min/mins/minute/minutes/h/hr/hrs/hour/hours/d/day/"
         "days/week/weeks/ps/µs/μs/nsec/usec/msec/milli*/micro*/nano*/month*/year*/cycle*/tick*"},
        in_doubt("wait",
                 "layover/dwell/wait*/turnaround/recovery/changeover/setup/lag/handling !id !no "
                 "!cost !stop|*>time !depart* !dep !arriv* !arr !start !end !headway !total "
                 "!return !back !unit !zone !stamp !schedul* !of !id|"
                 "time>run*/stand*/trans*/travel/move/queue/load*/unload*/cool*/idle/process*/"
                 "service/walk*/stop/hold*/rest/buffer/port !id|min/mins/minutes/sec/seconds/hours "
                 "!depart* !arriv* !start !end !headway !freq* !interval !total !return",
                 "#", "may be more of the duration", {"extra: time to add"})
            .but("=0"),
        {"extra", Meaning::Effect::plus, ""},
        in_doubt("return", "return/inbound/reverse/back !id !no !fare !price", "#",
                 "may be the time of the way back", {"way back: that time"}),
        {"way back", Meaning::Effect::amount, ""},
    };
    return {
        {"from",
         {"source", "src", "tail", "origin", "from node", "from stop", "from stop id",
          "from station"},
         true,
         text,
         of_an_arc},
        {"to",
         {"target", "dst", "dest", "head", "destination", "to node", "to stop", "to stop id",
          "to station"}},
        {"type", {}, false, hint},
        {"weight", {"cost", "w"}, false, number},
        {"minlen", {"min length", "~minlen"}, false, number},
        {"maxlen", {"max length", "~maxlen"}, false, number},
        {"duration",
         {"travel time", "time|minutes|seconds|time s|time min", "delay", "length",
          "~run*/travel/journey/transit/process*/exec* time|duration !unit !units !uom"},
         false,
         time,
         of_a_duration},
        {"probability",
         {"prob", "transition probability", "probability %", "p", "weight"},
         false,
         share},
        {"vertex", {"node", "name"}},
        {"group", {"same"}, false},
        {"min", {"minimum", "min rank", "lowest"}, false, number},
        {"max", {"maximum", "max rank"}, false, number},
        {"rank", {"layer"}, false, number},
        {"delay", {"latency"}, true, number},
    };
}

}  // namespace

Role known_role(std::string_view name) {
    static const std::vector<Role> table = make_table();
    return table.at(std::ranges::find(table, name, &Role::name) - table.begin());
}

}  // namespace potentia::io::detail
