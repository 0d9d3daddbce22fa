// What the other columns of a bill, and of the files beside it, mean. Where several meanings fit a
// header, each cell takes the first that knows it.

#include <potentia/task/requirements/vocabulary.hpp>

#include <algorithm>
#include <map>

namespace potentia::io::detail {
namespace {

using enum Meaning::Effect;
using Meanings = std::vector<Meaning>;

const std::string yes = words::yes;
const std::string no = words::no;
/// Any cell at all.
const std::string anything = "#|!";
const std::string unfitted =
    "dnp/dnf/dni/dnm/dnl/nopop/nofit/nostuff/noload/nomount/unpopulated/unfitted|not/no/"
    "dont>populate*/pop/fit/fitted/place/placed/install*/mount/mounted/stuff*/load/assemble*";
const std::string last_day =
    "valid/validity/effective/effectivity/eff/active/date/use "
    "to/bis/until/till/thru/through/end/out|expir*/obsolet*/disable*/discontinu*/ending/"
    "ineffective|phase out|=end/until/stopdate";
const std::string first_day =
    "valid/validity/effective/effectivity/eff|date/active from/ab/start/starting/begin/in|phase "
    "in|=start/since";
const std::string revision =
    "=rev/revision/version/ver/issue/revno/revnum/revisionno/revisionnum/revisionnumber/revlevel/"
    "revisionlevel/revisioncode/versionno/versioncode";
/// What makes two things of one name.
const std::string traits =
    "=size/colour/color/colourway/colorway/shade/grade/finish/spec/specification/species/flavour/"
    "flavor/scent/strength/concentration/gauge/awg/voltage/tolerance/rating|thickness/diameter/"
    "width/height/dimensions";
/// A header of part numbers, which tell parts apart by themselves.
const std::string numbered = "number/no/nr/num/pn/ipn/mpn/sku/code/id/reference";
const std::string plants = "plant/site/factory/facility/werk/company/branch";
const std::string statuses = "status/state/stage/disposition";

/// Under any header at all, these cells are not passed over.
Meaning anywhere(std::string cells) {
    return in_doubt("mark", "!", std::move(cells),
                    "may mean that the row does not count as it stands");
}

const Meaning last_in_force{"valid to", ends, last_day};
const Meaning first_in_force{"valid from", begins, first_day};
const Meaning phantom_flag{"phantom", flag, "phantom", yes + "|=phantom", no};
const Meaning phantom_type{"phantom", flag,
                           "type/kind/class/category/supply "
                           "!bom|source/sourcing/procurement/replenishment/structure/make/buy/mb",
                           "phantom"};

Meanings of_a_material() {
    const std::string gone =
        "obsolete*/inactive/deleted/cancel*/superseded/replaced/removed/withdrawn/void*/excluded/"
        "disabled/suppressed/omit*/retired/expired/unused|not/longer>used/required/needed/"
        "active|do>not";
    const std::string remarks = "note/notes/remark*/comment*/option/options/config*";
    return {
        Meaning{"not fitted", leaves_out,
                unfitted + "|" + gone +
                    "|exclude/excl/suppress/ignore/skip/delete/deletion/discontinued !board !sim* "
                    "!pos* "
                    "!cost*|reference/ref only",
                yes + "|" + unfitted + "|" + gone,
                no + "|=fitted/fit/populate/populated/active/included"}
            .with(Meaning::is_sure),
        {"fitted", counts,
         "fitted/fit/populate*/pop/mount/mounted/assemble/assembled/install/installed/stuff*/"
         "placed/active/enabled/include*/valid !supplier !vat !tax !cost* "
         "!price|=used/use/inuse/inbom/bom/place/required/build/current",
         no + "|" + unfitted + "|" + gone,
         yes + "|=fitted/fit/populate/populated/mounted/installed/placed/active/included"},
        in_doubt("lifecycle", "lifecycle|life cycle", gone,
                 "may mean that the part is no longer used, or only hard to get"),
        {"status", leaves_out, statuses + " !rohs !reach !revision !stock !order !lifecycle !life",
         unfitted + "|" + gone,
         "active/released/approved/current/production/ok/valid/live/new/fitted/populated/dnc/eol/"
         "nrnd/prototype/preliminary/work/progress/design/review/stock/ordered/order/received/"
         "delivered/available/done/complete*/certified/use !not !no !longer"},
        {"note", leaves_out, remarks + "|value/val/variant/assembly/attribute*/population",
         "=dnp/dnf/dni/dnm/nopop/nostuff/noload/donotpopulate/donotfit/donotplace/donotinstall/"
         "notfitted/notpopulated/notmounted/obsolete/deleted/notused"},
        in_doubt("note", remarks + "|value/val/description/desc", unfitted,
                 "may mean that the row does not count"),
        in_doubt("note", remarks,
                 "=optional/alternate/alternative/substitute|alternat*/substitute>for/"
                 "to|instead>of|only>if/when|if>unavailable/out|fallback|second>source|reference/"
                 "ref>only|obsolete/superseded/cancelled|replaced>by|not/longer>order/buy/use/used/"
                 "required/needed|customer>supplied/provided|free>issue",
                 "may mean that the row does not count"),
        in_doubt("optional", "optional/option", yes + "|=optional",
                 "leaves open whether the row counts")
            .not_beside(words::rolled_up),
        in_doubt("supplied", "customer/client supplied/provided/furnished|free issue|consigned",
                 yes, "may mean that the part is not bought"),
        in_doubt("alternate",
                 "alternat*/alt/substitut*/subst/backup !group !rank !bom !allow* !available !has "
                 "!priority",
                 yes + "|=alternate/alternative/alt/substitute/a/s",
                 "makes the row one of several"),
        in_doubt("alternate", "alternat*/alt/substitut* for/to/of|replaces", anything,
                 "makes the row one of several"),
        in_doubt("alternate", "=primary/preferred/isprimary/default/isdefault", no,
                 "makes the row one of several"),
        in_doubt("alternate", "alternat*/alt rank", "#", "makes the row one of several").but("=0"),
        in_doubt("alternate", "alternat*/alt priority/prio", "#", "makes the row one of several")
            .but("=0/1"),
        Meaning{"group", one_of_several,
                "alternat*/alt/substitut*/option/choice group/grp/set !rank !priority"}
            .with(Meaning::is_group)
            .not_beside("rank|usage prob*"),
        Meaning{"group", one_of_several, "find no/num/number"}
            .with(Meaning::is_group)
            .not_beside("level/lvl"),
        phantom_flag,
        phantom_type,
        {"kit", flag, "bom type", "kit/phantom"},
        in_doubt(
            "type of line", "type/kind/direction/role/usage/category/flow/io|in out",
            "byproduct*/coproduct*|by/co>product*|=output/out/waste/tool/tooling/document/drawing/"
            "reference/text/alternate/alternative/substitute/optional/option",
            "may mean that the row is not used up in making the product"),
        in_doubt("type of line", "byproduct*/coproduct*/reusable/tool/tooling|by/co product", yes,
                 "may mean that the row is not used up in making the product"),
        in_doubt("type of line", "type", "finished>good*/product",
                 "may mean that the row is the product itself")
            .not_beside("level/lvl"),
        in_doubt("type of line", "item/line category|=ictg/ict/positionstyp", "=d/t/k/o",
                 "may mean a document or a text, which is not bought"),
        last_in_force,
        first_in_force,
        Meaning{"source", one_of_several,
                "manufacturer/mfr/mfg/mpn/supplier/vendor !date !lead !stock !price !cost"}
            .with(Meaning::is_by_pair | Meaning::is_of_each)
            .not_beside(words::place_of_use),
        Meaning{"change", one_of_several, first_day}
            .with(Meaning::is_by_pair)
            .not_beside(last_day + "|" + words::place_of_use),
        Meaning{"revision", identity, revision}.with(Meaning::is_by_place),
        {"revision", identity, "part/component/child/item rev/revision/version"},
        {.name = "size",
         .effect = identity,
         .headers = "length/len|cut size",
         .others = {"multiplier: how much of the material each piece takes"}},
        Meaning{"identity", identity,
                traits +
                    "|=value/val/footprint/huella/empreinte/package/material/mpn/partnumber/partno/"
                    "sku/code|material/component/ingredient/article/part code/number/no/id/sku "
                    "!parent !supplier !vendor !line|item/stock code"}
            .not_under(numbered),
        Meaning{"identity", identity,
                "description/desc !parent !product !assembly !bom !operation !line"}
            .with(Meaning::is_by_place)
            .not_beside("footprint/package")
            .not_under(numbered),
        anywhere("=dnp/dnf/dni/nostuff/nopop/donotpopulate/notfitted/obsolete/superseded/deleted/"
                 "removed/remove/withdrawn/cancelled/canceled/inactive/excluded/suppressed/"
                 "alternate/alternative/alt/"
                 "substitute/optional/byproduct/coproduct/reference/referenceonly/customer/"
                 "customersupplied/client/freeissue/consigned/phantom|free>issue*|customer/client/"
                 "owner>supplied/furnished/provided|supplied/provided>customer/client/"
                 "others|reference/ref/info*>only|"
                 "second/2/secondary/backup/alternate>source|=secondary/"
                 "backup|by>others|not>supplied/included/purchased|do>not>order/buy/purchase"),
    };
}

Meanings of_a_product() {
    return {
        Meaning{"revision", one_of_several, revision}.with(Meaning::is_by_place |
                                                           Meaning::is_of_each),
        Meaning{"revision", one_of_several,
                "bom/parent/assembly/assy/product/recipe/formula/production "
                "rev/revision/version/ver/alt/alternate/usage"}
            .with(Meaning::is_of_each),
        Meaning{"variant", one_of_several,
                "variant* !allow* !stock !component !ingredient !code !sku "
                "!name|=bomoption/buildoption"}
            .with(Meaning::has_blanks),
        {"plant", one_of_several, plants + " !supplier !vendor !manufactur*"},
    };
}

Meanings of_a_quantity() {
    const std::string basis = "=per|basis !price !cost";
    const std::string once =
        "fix/fixed/frozen/constant !cost* !price !time !asset !lot|one>time/off|onetime/once";
    return {
        in_doubt("batch", basis, "batch/run", "may mean for each run, or once for each order",
                 {"fixed: used once for each order"}),
        {"fixed", flag, once,
         yes + "|=fixed/constant/lot/order/batch/run/perlot/perorder/perjob/perbatch/perrun/"
               "persetup/onetime/once/lumpsum",
         no + "|=variable"},
        {"fixed", flag, basis + "|scaling/scale|=fv/vf|qty/quantity/usage/consumption type",
         "lot/order/job/fixed/setup/constant|=l/f"},
        {"setup", amount,
         once + "|setup/makeready/startup qty/quantity/scrap/waste/sheets/units|set/start/make "
                "up/ready qty/quantity/scrap/waste|qty/quantity per lot/order/setup"},
        Meaning{
            "per",
            per,
            basis + "|=perqty/perquantity/perunits/perseries|divisor/denominator",
            {},
            "=unit/perunit/u/each/ea/piece/pc/item/assembly/parent/product/variable/v/proportional/"
            "linear"}
            .with(Meaning::is_sure),
        {"multiplier", times,
         "multiplier/mult !price !cost|=factor/times/occurrences/places|qty/quantity/usage factor"},
        {"multiplier", times, "usage/planning/attach prob*/%/percent/rate"},
        {"efficiency", efficiency,
         "efficiency/recovery/utili*|usable/edible %|yield "
         "%/percent/pct/factor/rate/component/line/material"},
        {.name = "loss",
         .effect = loss,
         .headers =
             "loss/losses/attrition/overage/shrink*/wast*/scrap*/spoil*/allowance/extra/spare/"
             "spares/reject*/overrun/overs/trim/excess/breakage/contingency/evaporation/offcut/"
             "kerf "
             "!type !basis !method !cost !price !value !code !account|safety>margin",
         .doubt = "may be a percentage, a share or an amount",
         .others = {"scrap: a percentage", "loss: a share such as 0.05",
                    "multiplier: a factor such as 1.05", "extra: an amount for each run",
                    "setup: an amount for each order"}},
        {"scrap as amount", flag, "scrap type/basis/method", "=q/qty/quantity/fixed/units"},
        {"multiplier", times, "calculation/calc formula", "length/width/depth/weight"},
        {"extra", plus, ""},
        Meaning{"piece size", flag,
                "length/len/cut/area|mm/cm/m/in/ft !width !thick* !dia* !height !pitch !x !y", "#"}
            .not_beside("calculation/calc formula"),
        in_doubt("shared",
                 "=up/noup/numberup/ups/outs/cavities/impressions|per>sheet/panel/mould/mold", "#",
                 "may be how many products share the quantity", {"per: the number that share it"})
            .but("=0/1"),
        in_doubt("run",
                 "lot size/qty/quantity|parent/assembly/bom/header/recipe qty/quantity !per|=batch",
                 "#", "may be what the quantities are for", {"yield: what one run makes"})
            .but("=0/1")
            .not_beside("level/lvl"),
        in_doubt(
            "factor",
            "factor/coef*/potency/purity/assay/uplift !cost !price !emission !co !conv* !form "
            "!power",
            "#", "may scale the quantity",
            {"multiplier: what it is multiplied by", "efficiency: a share by which it is divided"})
            .but("=0/1/100/100%"),
        in_doubt(
            "mark", "!",
            "=fixed/constant/perlot/perorder/perjob/perbatch/perrun/persetup/onetime/once/lumpsum",
            "may mean once for each order", {"fixed: what marks such rows"}),
    };
}

Meanings of_stock() {
    const std::string held =
        "block*/quarantin*/hold/held/damaged/defect*/reject*/scrap*/expired/inspection/qc/qa/"
        "restricted/unusable/unavailable/obsolete";
    const std::string taken = words::taken;
    const std::string places =
        "location/locator/loc/sloc/warehouse/whse/subinv*/bin/store/storage/zone/area";
    const std::string movements =
        "transaction/txn/movement !last|=type/entrytype/action/direction/inout";
    const std::string vessels =
        "bottle*/can/cans/jar*/keg*/drum*/tin/tins/tub/tubs/sack*/container*";
    const std::string holders = "pack*/case*/box*/carton*/bag*/roll*/reel*/spool*/" + vessels;
    const std::string already_free = words::already_free;
    const std::string not_free = held + " !% !scrap !date|not/non>avail*/usable/nettable|" + taken +
                                 " !date !by !for|reserved qty/quantity";
    return {
        Meaning{"held", leaves_out, held + " !qty !quantity !stock !% !scrap", yes, no}.not_under(
            already_free),
        in_doubt("not free", not_free, "#", "may have been taken off the stock already",
                 {"reserved: still in the stock"})
            .but("=0")
            .not_under(already_free + "|stock/inventor*/hand/onhand/soh/qoh/qty/quantity/count*/"
                                      "balance/have/owned/got/amount/physical/total/lagerbestand"),
        Meaning{"reserved", less, not_free}.not_under(already_free),
        Meaning{"held", leaves_out, taken, yes, no}.not_under(already_free),
        in_doubt("held", taken + " for/to", anything, "may mean that the stock is not free")
            .not_under(already_free),
        {"extra", plus, ""},
        {"multiplier", times, "multiplier"},
        {"loss", loss, ""},
        {"efficiency", efficiency, ""},
        in_doubt("reserved", "sales/customer order*|backorder*", "#",
                 "may be stock that is promised to others", {"reserved: not in the demand"})
            .but("=0")
            .not_under(already_free),
        in_doubt("pack", holders + " qty/quantity/size/volume/content*|per " + holders, "#",
                 "may be the size of what is counted", {"multiplier: how many pieces each holds"})
            .but("=0/1")
            .not_under("!" + holders),
        in_doubt("pack", vessels + " size/volume/content*", "#",
                 "may be the size of what is counted", {"multiplier: how much each holds"})
            .but("=0/1")
            .not_under("ml/cl/l/g/kg/oz/lb"),
        in_doubt("other stock",
                 "qty/quantity !order* !incoming !inbound !expected !min* !max* !reorder !transit "
                 "!total !per !open* !receiv* !issued !in !out !planned !projected !forecast* "
                 "!safety !last !counted",
                 "#", "may be stock that is not free", {"reserved: part of the stock"})
            .but("=0")
            .not_under(already_free),
        {"held", leaves_out, "non/not nettable/usable/avail*|=nonnettable/nonnet", yes, no},
        {"usable", counts, "available/usable/nettable/released/approved/active", no, yes},
        Meaning{"stock status", leaves_out,
                statuses + "|condition/quality/qc/qa|stock/inventory type",
                held + " !obsolete|" + taken +
                    "/consumed/sold/lost/destroyed/transit/ordered/failed/recalled|not "
                    "available/usable/released|on order",
                "available/ok/good/released/unrestricted/free/active/new/approved/pass*/usable/"
                "normal/low/"
                "accepted/inactive/discontinued !not|in/of stock|on hand"}
            .with(Meaning::is_sure),
        {"place", leaves_out, places,
         "quarantin*/scrap*/reject*/damaged/blocked/mrb/rtv/ncr/nonconform*/hold/qc/inspection/"
         "virtual"},
        in_doubt(
            "place", places + "/owner*",
            "transit/return*/customer*/consign*/wip/sample*/demo/showroom/repair*/rework/obsolete/"
            "lost/missing",
            "may mean that the stock is not free"),
        {"issue", flag, movements,
         "=issue/issued/goodsissue/out/sale/sold/withdrawal/withdrawn/consumption/consumed/"
         "shipment/shipped/scrap/scrapped/writeoff"},
        in_doubt("movement", movements, "=count/stocktake/transfer/return/returned",
                 "may add stock, take it away or do neither"),
        {"expiry", ends, "expir*/exp/bbd/bbe/sled|best/use before/by|valid to/until|shelf life"},
        anywhere("=mrb/rtv/quarantine/quarantined/blocked/hold/onhold/qchold/damaged/defective/"
                 "rejected/scrapped/expired/reserved/allocated/intransit"),
    };
}

/// `finished` are the words for what has happened to an order that is no longer open.
Meanings of_orders(const std::string& finished, const std::string& under_way, Meanings all = {}) {
    const std::string dropped = "cancel*/void*/deleted/closed/rejected/declined/lost/refunded";
    const std::string open =
        "open/outstanding/remaining/backlog/undelivered/unshipped/unfulfilled/balance/due/left/"
        "pending/to/backorder*/owed/owing|back order*";
    const std::string amounts = finished + " !date !on !at !by !status !to";
    const Meanings shared{
        in_doubt("unconfirmed", statuses,
                 "rfq/quot*/draft/requisition/proposed/tentative/unapproved/unconfirmed/hold/"
                 "suspended|to/"
                 "pending/awaiting>approv*",
                 "may mean that the order is not firm"),
        in_doubt("partly", statuses, "partial*/partly/part", "does not say how much is still open")
            .not_beside(amounts)
            .not_under(open),
        Meaning{
            "status", leaves_out, statuses + " !payment !billing !invoice !financial",
            dropped + "|" + finished,
            "open/confirmed/released/firm*/approved/new/pending/planned/active/ordered/sent/"
            "backorder*/partial*/partly/part/accepted/acknowledged/scheduled/late/overdue/placed/"
            "progress/processing/awaiting/unfulfilled/unshipped/forecast/to/" +
                under_way + "|not " + finished + "|=sale/salesorder/purchase/purchaseorder"}
            .with(Meaning::is_sure),
        {"cancelled", leaves_out, statuses, dropped + " !partial*"},
        {"cancelled", leaves_out, "deletion", anything, no},
        {"cancelled", leaves_out, dropped + " !qty !quantity !by", yes + "|@|" + dropped, no},
        Meaning{"cancelled", less, dropped + " !by !date"}.not_under(open),
        in_doubt("not open", amounts, "#", "may have been taken off already",
                 {"done: still in the quantity"})
            .but("=0")
            .not_under(open + "|qty/quantity/order*/demand/receipt/amount/count/forecast/many/off"),
        Meaning{"done", done, amounts}.not_under(open),
        Meaning{"done", leaves_out, finished, yes + "|@", no}
            .not_beside(finished + " qty/quantity")
            .not_under(open),
        in_doubt("done", "posted/sent/collected/picked/handed/actual !start !materials !components",
                 "@", "may mean that the order is done")
            .with(Meaning::has_blanks)
            .not_beside(amounts)
            .not_under(open),
        {"open", counts, "=open/isopen/active/openrelease/openline/openorder", no, yes},
        in_doubt("type of line", "type/kind/category", "quot*/return*/credit/rma/estimate/cancel*",
                 "may mean that the row does not count"),
        in_doubt("confirmed", "hold", yes, "may mean that the row does not count"),
        in_doubt("confirmed", "=confirmed/approved/firm", no,
                 "may mean that the row does not count"),
        in_doubt(
            "pack",
            "pack/case/box/carton qty/quantity/size/of/count|case>pack|per pack/case/box/carton",
            "#", "may be the size of what is counted", {"multiplier: how many pieces each holds"})
            .but("=0/1"),
        {"multiplier", times, "multiplier"},
        {"loss", loss, "extra/allowance/overage/overrun/wast*/loss/scrap %/percent/pct"},
        {"efficiency", efficiency, ""},
        in_doubt(
            "other amount",
            "qty/quantity/qtd !order* !back* !original !total !invoiced !billed !min* !max* !stock "
            "!hand !avail* !per !alloc* !commit* !reserv* !pick* !plan* !req* !confirmed",
            "#", "may be a part of the order that is no longer open", {"done: such a part"})
            .but("=0")
            .not_under(open),
        anywhere("=cancelled/canceled/void/voided/deleted/closed/rejected/refunded/returned/quote/"
                 "onhold/" +
                 finished),
    };
    all.insert(all.end(), shared.begin(), shared.end());
    return all;
}

Meanings of_a_price() {
    return {
        Meaning{"price per", per,
                "=per/pe/perqty/perquantity/priceper/costper/priceunit/pricingunit/costunit/"
                "priceperqty/"
                "priceperquantity|price/pricing/cost uom/qty/quantity/basis !break !total "
                "!min*|unit>of>price",
                "!", "=each/ea/unit/perunit/pc/pcs/piece/1"},
        in_doubt(
            "pack",
            "pack/pkg/package/box/reel/case/carton/bag qty/quantity/size/of/count|per "
            "pack/package/box/reel/case/carton/bag|=pack/qty/quantity/amount/size/weight/volume/"
            "content/contents|bought/sold/supplied/container/bottle/roll/length|g/kg/ml/l/oz/lb "
            "!min* "
            "!moq !stock",
            "#", "may be what the price is for",
            {"price per: the amount that the price buys",
             "multiple: the only size that is sold (it may be both)"})
            .but("=0/1")
            .not_under("unit/each/ea/piece"),
        {.name = "discount",
         .effect = discount,
         .headers = "discount/disc/rebate",
         .unless_headed = "net",
         .doubt = "may be a percentage, a share or an amount",
         .others = {"discount: a share such as 0.05"}},
        in_doubt("pack", "!",
                 "pack/box/bag/case/carton/reel/roll/tray/set/bundle/sleeve/tub>of|per>100/1000/"
                 "pack/box/"
                 "bag/case/dozen/kg/hundred/thousand",
                 "may be what the price is for", {"price per: the amount that the price buys"})
            .not_beside("per"),
        {"price status", leaves_out, statuses, "expired/obsolete/inactive/superseded/old"},
        {"price status", counts, "=active/current/valid", no, yes},
        last_in_force,
        first_in_force,
    };
}

Meanings of_a_listed_price() {
    const std::string amounts = "qty/quantity/quantities/units/pcs/volume";
    Meanings all = of_a_price();
    // This comes after the doubt of a pack, which a "unit price" dispels.
    all.push_back({"priced quantity", flag, "=qty/quantity", "#"});
    all.push_back(
        {"multiplier", times, "price/cost/discount/list multiplier/mult/factor !conversion"});
    all.push_back(in_doubt("factor", "=multiplier/mult/factor", "#", "may scale the price",
                           {"multiplier: what the price is multiplied by"})
                      .but("=1")
                      .not_under("net"));
    all.insert(all.begin(),
               {"price break", flag,
                "break/breaks/breakpoint/threshold !max* !to !price|price "
                "break/breaks|=from/ab/abmenge/staffel/staffelmenge/minqty/fromqty/breakqty|"
                "min/minimum/minimal/from/start/lower/tier/scale/range/band/bracket " +
                    amounts + " !stock !pack* !order",
                anything});
    std::ranges::find(all, "pack", &Meaning::name)
        ->others.emplace_back("price break: the least order at that price");
    return all;
}

Meanings of_a_recipe() {
    return {{"run cost", amount, "cost run/batch/recipe/process"},
            in_doubt("cost", "=cost/costs", "#", "may decide which recipe is cheapest",
                     {"run cost: what one run of the recipe costs",
                      "price: the price of the row's item"})
                .but("=0")};
}

Meanings of_holidays() {
    return {
        {"day off", counts, "holiday/closed/off/nonworking/shutdown|non working", no, yes},
        {"working day", leaves_out, "working/workday/open/business !non", yes, no},
        in_doubt("type of day", "type/kind/status",
                 "working/workday/open/half/optional/observance !non",
                 "may mean that work is done on that day"),
        Meaning{"plant", one_of_several, plants + "/country/region/calendar"}.with(
            Meaning::has_blanks),
    };
}

Meanings of_a_listed_item() {
    const char* rule = "may be a rule for orders";
    return {
        phantom_flag,
        phantom_type,
        in_doubt(
            "lot size", "lot/batch size/qty/quantity|order/reorder qty/quantity|=eoq", "#", rule,
            {"multiple: what each order is a multiple of", "minimum order: the least to order"})
            .but("=0/1"),
        in_doubt("reorder point", "reorder point/level|=rop/min/minimum/minqty/minlevel", "#", rule,
                 {"safety stock: what must be left over", "minimum order: the least to order"})
            .but("=0"),
        in_doubt("most", "max/maximum order/lot/batch", "#",
                 "limits the size of an order, which cannot be planned")
            .but("=0"),
        in_doubt("item loss", "scrap*/loss/shrink*/wast*/attrition/yield", "#",
                 "is a loss, which only a bill's own column can give")
            .but("=0/100/100%"),
        in_doubt("count", "=qty/quantity", "#", "may be what is on hand", {"stock: the stock"})
            .but("=0"),
        in_doubt("rule",
                 "min*/safety/buffer/lot/round*/pack/order/cover* !value !cost !price !date !last "
                 "!no !number !id !temp* !life !shelf !on !open !point !level !sort !time !days",
                 "#", rule,
                 {"safety stock: what must be left over", "minimum order: the least to order",
                  "multiple: what each order is a multiple of"})
            .but("=0/1"),
        {"plant", one_of_several, plants + " !supplier !vendor"},
    };
}

/// A vertex has no rows to compare.
Meanings of_a_vertex() {
    Meanings all = of_a_material();
    std::erase_if(all, [](const Meaning& it) {
        return it.effect != leaves_out && it.effect != counts && it.name != "phantom";
    });
    return all;
}

}  // namespace

std::vector<std::size_t> trait_columns(const std::vector<std::string>& headers,
                                       const ReadOptions& options) {
    std::vector<std::size_t> columns;
    for (std::size_t at = 0; at < headers.size(); ++at) {
        const auto fits_it = [&](const Meaning& it) {
            return it.effect == identity && has_words(headers[at], it.headers);
        };
        if (std::ranges::any_of(meanings_for("material"), fits_it) &&
            !has_words(headers[at], "description/desc") && !is_ignored(headers[at], options)) {
            columns.push_back(at);
        }
    }
    return columns;
}

std::span<const Meaning> meanings_for(std::string_view role) {
    static const std::map<std::string_view, Meanings> table{
        {"material", of_a_material()},
        {"product", of_a_product()},
        {"quantity", of_a_quantity()},
        {"unit",
         {{"conversion", amount,
           "per>uom/um/measure|conversion/conv !cost !date !currency !rate"}}},
        {"stock", of_stock()},
        {"lead time",
         {in_doubt("time",
                   "time/days/weeks/wks !shelf !life !cycle !setup !run !stock !cover !unit !uom",
                   "#", "may be how long an order takes", {"lead time: the whole of that"})
              .but("=0")
              .not_under("lead/leadtime/lt/time/days/weeks"),
          in_doubt("time",
                   "inhouse|in house|production/manufactur*/make/build/assembly time/days/weeks",
                   "#", "may be how long making takes",
                   {"more days: days to add to the lead time", "lead time: the whole of that"})
              .but("=0"),
          {"more days", plus,
           "preprocessing/postprocessing|pre/post "
           "processing|safety/transit/inspection/receipt/gr/shipping time/days"}}},
        {"price", of_a_price()},
        {"listed price", of_a_listed_price()},
        {"priced item",
         {Meaning{"source", one_of_several,
                  "supplier/vendor/distributor !part !no !number !sku !code !stock !price !lead"}
              .with(Meaning::is_of_each)}},
        {"recipe", of_a_recipe()},
        {"holidays", of_holidays()},
        {"demand", of_orders("shipped/delivered/fulfilled/dispatched/despatched/complete*/done/"
                             "finished/invoiced/billed",
                             "picking/paid")},
        {"receipt",
         of_orders(
             "received/rcvd/rcv/recd/recvd/delivered/complete*/done/finished/produced/arrived",
             "shipped/transit/dispatched/issued",
             {{"unstarted", flag, statuses,
               "not started/issued|unstarted/unreleased/planned/created|=firm/firmed"},
              {"started", flag, statuses,
               "started/progress/wip/running|in process/production|materials issued"},
              {"started", flag, "started|materials/components issued/picked|actual start",
               yes + "|@"},
              {"unstarted", flag, "started|materials/components issued/picked", no},
              {"release", flag, "start/release !actual", "@"},
              {"purchase", flag, "type/kind/category/source/order/document/ref*",
               "po/purchas*/buy/transfer"},
              {"purchase", flag, "po/supplier/vendor|purchase order", anything}})},
        {"listed item", of_a_listed_item()},
        {"vertex", of_a_vertex()},
        {"stock item",
         {Meaning{"snapshot", one_of_several,
                  "=date/month/period/week/year|snapshot|as of/at|count/stock/report/balance date"}
              .not_beside("lot/batch/serial"),
          Meaning{"identity", identity, traits + "|length|" + revision}.not_under(numbered),
          {"plant", one_of_several, plants + " !supplier !vendor"}}},
    };
    const auto found = table.find(role);
    return found == table.end() ? std::span<const Meaning>() : found->second;
}

}  // namespace potentia::io::detail
