// The layouts of the systems that bills come from, and plans that rest on several meanings at once.

#include <support/job.hpp>
#include <support/workbook.hpp>

namespace requirements_exports_test {

using namespace potentia::test;

const File bike = csv("Parent,Component,Qty\nbike,wheel,2\nwheel,spoke,32\n");

BOOST_AUTO_TEST_SUITE(requirements_exports)

BOOST_AUTO_TEST_CASE(a_circuit_board_runs_as_its_tool_exports_it) {
    for (const char* text :
         {// KiCad, now and before
          "Reference,Qty,Value,DNP,Exclude from "
          "BOM,Footprint\n\"R1,R2\",2,10k,,,0402\nR3,1,10k,,,0603\nR4,1,10k,DNP,,0603\n"
          "R5,1,10k,,Excluded from BOM,0603\n",
          "Id;Designator;Footprint;Quantity;Designation;Supplier and "
          "ref\n1;R1,R2;0402;2;10k;\n2;R3;0603;1;10k;\n",
          "Source:,a.sch\nComponent Count:,3\nRef,Qnty,Value,Cmp name,Footprint\n\"R1, R2, "
          "\",2,10k,R,0402\nR3,1,10k,R,0603\n",
          // KiBot
          "Row,Part,References,Value,Footprint,Quantity Per PCB,Status\n1,R,R1 R2,10k,0402,2, "
          "\n2,R,R3,10k,0603,1, \n"
          "3,R,R4,10k,0603,1, (DNF)\n\nProject info:\nSchematic:,a\nComponent Count:,4\n",
          // Altium
          "Comment,Description,Designator,Footprint,LibRef,Quantity\n10k,Resistor,\"R1, "
          "R2\",0402,Res,2\n10k,Resistor,R3,0603,Res,1\n",
          // JLCPCB
          "Comment,Designator,Footprint,LCSC Part #\n10k,R1-R2,0402,\n10k,R3,0603,\nDNP,R4,0603,\n",
          // Eagle
          "Qty;Value;Device;Package;Parts\n2;10k;R;0402;R1, R2\n1;10k;R;0603;R3\n"}) {
        job({csv(text)}).gives({"10k 0402=2", "10k 0603=1", "DNP 0603=0"});
    }
    job({csv("Comment,Designator,Footprint,LCSC Part "
             "#\n10k,\"R1,R4-6\",0402,C25744\n10k,R9,0402,C99\n")})
        .gives({"C25744=4", "C99=1"});
}

BOOST_AUTO_TEST_CASE(the_cells_show_the_product_where_its_header_does_not) {
    job({csv("Plant,Material,Component,Qty\n1,bike,wheel,2\n1,wheel,spoke,32\n1,wheel,rim,1\n")})
        .gives({"spoke=64"});
    job({csv("Beer,Ingredient,Qty\nale,malt,5\nstout,oats,1\n"), "--demand", "ale=2"})
        .gives({"malt=10", "oats=0"});
    job({csv("Part,Qty,For\nwheel,2,bike\nspoke,32,wheel\nrim,1,wheel\n")})
        .advises({"--columns", "product=For"})
        .gives({"spoke=64"});
    job({csv("Tiefe,Part,Qty\n0,bike,1\n1,wheel,2\n2,spoke,31\n1,bell,1\n")})
        .advises({"--columns", "level=Tiefe"})
        .gives({"spoke=62"});
    job({csv("Item,Qty,Material\nbolt,8,steel\nwheel,4,rubber\n")})
        .advises({"--columns", "material=Item"})
        .gives({"bolt=8"});
    job({csv("Item,Part Name,Qty,Material\n1,blade,7,steel\n2,shaft,1,steel\n")})
        .quietly_gives({"blade=7", "steel=0"});
    job({csv("Description,Part Number,Qty\n1k,,1\n1k,,2\n2k,,4\n")})
        .quietly_gives({"1k=3", "2k=4"});
    job({csv("Length,Part,Qty\n6,rod,1\n6,bar,1\n9,rod,2\n")})
        .advises({"--columns", "multiplier=Length"})
        .gives({"rod=24"});
    job({csv("Part Number,Description,Qty\nN/A,glue,1\n,tape,2\nP1,bolt,3\n")})
        .quietly_gives({"glue=1", "tape=2", "P1=3"});
}

BOOST_AUTO_TEST_CASE(a_telling_cell_is_heeded_under_any_header) {
    job({csv("Part,Qty,Who\nlabel,1,Customer\nbox,1,Us\n")})
        .advises({"--rows", "Who!=Customer"})
        .gives({"label=0", "box=1"});
    job({csv("Parent,Part,Qty,How\na,jig,1,per order\na,rod,1,\n"), "--demand", "a=9"})
        .advises({"--columns", "fixed=How"})
        .gives({"jig=1", "rod=9"});
    job({bike, "--stock", csv("Item,Qty,Flag\nspoke,9,Damaged\nspoke,4,\n")})
        .advises({"--rows", "stock.Flag!=Damaged"})
        .gives({"spoke=60"});
    job({csv("PRODUCT,ITEMNUMBER,QUANTITY,QUANTITYDENOMINATOR,CONSUMPTIONTYPE\na,ink,5,100,"
             "Variable\na,plate,2,1,Constant\n"),
         "--demand", "a=1000"})
        .gives({"ink=50", "plate=2"});
}

BOOST_AUTO_TEST_CASE(a_row_that_is_left_out_takes_its_parts_with_it) {
    job({csv("Level,Part,Qty,Status\n0,a,1,Active\n1,old,1,Obsolete\n2,pin,3,Active\n1,new,1,"
             "Active\n2,pin,5,Active\n")})
        .gives({"pin=5"});
    job({csv("Parent,Part,Qty,DNP\na,old,1,x\nold,pin,3,\na,pin,5,\n")}).gives({"pin=5"});
    job({csv("Parent,Part,Qty,DNP\nb,nut,1,\na,old,1,x\n,pin,5,\n"), "--demand", "a=2"})
        .gives({"pin=10", "nut=0"});
}

BOOST_AUTO_TEST_CASE(a_choice_keeps_the_sub_assemblies_that_have_none) {
    job({csv("Parent,Rev,Part,Qty\nbike,A,wheel,3\nbike,B,wheel,2\nwheel,A,spoke,32\n")})
        .advises({"--rows", "Rev=B"})
        .gives({"spoke=64"});
    job({csv("Parent,Part,Qty,Length\nbike,tube,1,40\nbike,tube,2,50\nbike,wheel,2,70\nwheel,spoke,"
             "32,\n")})
        .advises({"--columns", "material=Part+Length"})
        .gives({"spoke=64", "tube 50=2"});
    job({csv("Parent,Part,Qty,Alt Group\na,m1,1,G\na,m2,1,G\nb,m3,1,G\n")})
        .advises({"--rows", "Part!=m2"})
        .gives({"m1=1", "m2=0", "m3=1"});
}

BOOST_AUTO_TEST_CASE(a_listing_that_comes_again_counts_once_or_is_asked_about) {
    const File twice =
        csv("Parent,Part,Qty\nwheel,spoke,32\nwheel,rim,1\nbike,wheel,2\nwheel,spoke,32\nwheel,rim,"
            "1\n");
    job({twice}).advises({"--listings", "once"}).gives({"spoke=64"});
    job({twice}).advises({"--listings", "sum"}).gives({"spoke=128"});
}

BOOST_AUTO_TEST_CASE(a_yield_is_its_products_or_its_lines_as_the_rows_show) {
    job({csv("Parent,Part,Qty,Yield %\na,x,4,80\na,y,4,50\n")}).gives({"x=5", "y=8"});
    job({csv("Level,Part,Qty,Batch size\n0,pie,1,4\n1,dough,2,10\n2,flour,7,\n"), "--demand",
         "pie=20"})
        .gives({"flour=7"});
    job({csv("Product,Material,Qty (kg/t)\nmix,salt,20\n"), "--demand-file",
         csv("item,qty\nmix,500 kg\n")})
        .gives({"salt=10"});
    job({csv("Level,Part,Qty\n0,pie,4\n1,apple,6\n")})
        .advises({"--quantities", "cumulative"})
        .gives({"apple=1.5"});
}

BOOST_AUTO_TEST_CASE(a_fixed_quantity_is_taken_by_each_order) {
    const File posters = csv("Product,Part,Qty,Setup qty\nposter,sheet,1,50\n");
    const File due = csv("item,qty,date\nposter,100,1\nposter,200,2\n");
    job({posters, "--demand-file", due, "--orders"}).gives({"sheet,buy,150,1", "sheet,buy,250,2"});
    job({posters, "--demand-file", due, "--explain", "sheet"})
        .gives({"poster,300,1,300\nposter,1,50,50"});
    job({posters, "--stock", csv("item,qty\nsheet,80\n"), "--can-build", "poster"})
        .gives({"poster,30,sheet"});
    job({posters, "--stock", csv("item,qty\nposter,1\n")}).gives({"sheet=0"});
    job({csv("Product,Part,Qty,Setup qty\na,a,0.1,\na,b,1,5\n"), "--demand", "a=1",
         "--allow-cycles"})
        .advises({"--stop-at", "a"}, "fixed quantities can have no loop")
        .gives({"a=1"});
}

BOOST_AUTO_TEST_CASE(a_change_inside_a_dated_plan_is_refused) {
    const File bill =
        csv("Parent,Part,Qty,Valid from,Valid to\na,old,1,,2027-03-10\na,new,1,2027-03-11,\n");
    job({bill, "--demand-file", csv("item,qty,date\na,1,2027-03-05\n"), "--orders", "--start",
         "2027-03-01"})
        .gives({"old,buy,1"});
    job({bill, "--demand-file", csv("item,qty,date\na,1,2027-03-20\n"), "--orders", "--start",
         "2027-03-11"})
        .gives({"new,buy,1"});
    job({bill, "--demand-file", csv("item,qty,date\na,1,2027-03-20\n"), "--orders", "--start",
         "2027-03-01"})
        .advises({"--ignore", "Valid to", "--ignore", "Valid from"}, "falls inside the plan")
        .gives({"old,buy,1", "new,buy,1"});
}

BOOST_AUTO_TEST_CASE(a_work_order_that_has_not_started_needs_its_materials) {
    const File wheels = csv("item,qty,date\nwheel,2,2027-03-10\n");
    job({bike, "--receipts", wheels}).advises({"--work-orders", "unstarted"}).gives({"spoke=64"});
    job({bike, "--receipts", wheels, "--demand", "bike=2"})
        .advises({"--work-orders", "started"})
        .gives({"spoke=64"});
    job({bike, "--receipts", csv("item,qty,status\nwheel,1,Planned\nwheel,1,In progress\n")})
        .gives({"spoke=32"});
    job({bike, "--receipts", csv("item,qty,supplier\nwheel,2,Rims Ltd\n")}).gives({"spoke=0"});
    const Job::Arguments dated{bike,
                               "--receipts",
                               wheels,
                               "--orders",
                               "--items",
                               csv("item,lead time\nwheel,5\n"),
                               "--demand-file",
                               csv("item,qty,date\nbike,2,2027-03-20\n")};
    job(dated)
        .advises({"--start", "2027-03-05"}, "--start DATE")
        .gives({"spoke,buy,64,2027-03-05", "spoke,buy,64,2027-03-15"});
    job(dated)
        .advises({"--start", "2027-03-06"}, "--start DATE")
        .gives({"wheel,make,2,2027-03-15,2027-03-20,no\nspoke,buy,64,2027-03-15"});
}

BOOST_AUTO_TEST_CASE(a_list_is_matched_by_the_column_that_names_the_items) {
    job({bike, "--receipts",
         csv("Document,Item,Material,Order Quantity,Still to be delivered,Deletion "
             "Indicator\n7,10,spoke,50,40,\n7,20,spoke,9,9,L\n")})
        .gives({"spoke=24"});
    job({bike, "--stock", csv("Name,Ours,Qty\nSpoke 260,spoke,4\n")})
        .advises({"--columns", "stock.item=Ours"})
        .gives({"spoke=60"});
    job({bike, "--demand-file", csv("Document No.,Type,No.,Quantity\nS-1,Item,bike,2\n")})
        .gives({"spoke=128"});
    job({bike, "--demand-file", csv("item,qty,date,Out\nbike,1,2027-01-04,2027-03-01\n"),
         "--orders"})
        .advises({"--columns", "demand.date=Out"})
        .gives({"bike,make,1,2027-03-01"});
}

BOOST_AUTO_TEST_CASE(a_price_for_a_pack_is_not_a_price_each) {
    const File bread = csv("Product,Part,Qty,Unit\nloaf,flour,500,g\n");
    job({bread, "--prices", csv("Item,Price,Bag size (kg)\nflour,20,25\n")})
        .advises({"--columns", "prices.price per=Bag size (kg)"})
        .gives({"flour,500,0,0,500,0.0008,0.4"});
    job({bread, "--prices", csv("Item,Price,Per,Discount %\nflour,2,kg,10\n")})
        .gives({"flour,500,0,0,500,0.0018,0.9"});
    job({bike, "--prices", csv("Item,Price,Unit\nspoke,6,dozen\n")})
        .gives({"spoke,64,0,0,64,0.5,32"});
    job({bike, "--prices", csv("Item,Price,Unit\nspoke,6,box\n")})
        .advises({"--items", csv("item,unit\nspoke,box\n")}, "--items FILE")
        .gives({"spoke,64,0,0,64,6,384"});
}

BOOST_AUTO_TEST_CASE(a_number_that_may_scale_a_row_is_asked_about) {
    job({csv("Product,Covers,Ingredient,Amount\npie,12,mince,3\npie,12,onion,6\n")})
        .advises({"--columns", "yield=Covers"})
        .gives({"mince=0.25"});
    job({csv("Part,Qty,Cut (mm),UOM\nwire,2,450,mm\nplug,1,,ea\n")})
        .advises({"--columns", "multiplier=Cut (mm)"})
        .gives({"wire=900", "plug=1"});
    job({bike, "--receipts", csv("Item,Qty Ordered,Case Pack,Purchase Unit\nspoke,3,20,BOX\n")})
        .advises({"--columns", "receipts.multiplier=Case Pack"})
        .gives({"spoke=4"});
    job({bike, "--stock", csv("Part,On Hand,Allocated,Not Available\nspoke,30,16,4\n")})
        .gives({"spoke=54"});
    job({bike, "--receipts", csv("Stock Code,Order Qty,Order UM,Conv Factor\nspoke,2,BOX,25\n")})
        .gives({"spoke=14"});
    job({bike, "--prices", csv("Item,Price,Comes in\nspoke,8,box of 32\n")})
        .advises({"--columns", "prices.price per=Comes in"})
        .gives({"spoke,64,0,0,64,0.25,16"});
    job({csv("Part,Qty,Manufacturer\ncap,4,Murata\ncap,4,TDK\nchip,1,Ti\n")})
        .advises({"--rows", "Manufacturer=TDK"})
        .gives({"cap=4", "chip=1"});
    job({csv("Part,Qty,Cut (mm)\ntube,2,1500\n"), "--columns", "multiplier=Cut (mm)", "--stock",
         csv("Part,Qty,UOM\ntube,2,m\n")})
        .gives({"tube=1000"});
    job({bike, "--stock", csv("Item,Qty,Unit,Holds\nspoke,2,box,25\n")})
        .advises({"--columns", "stock.multiplier=Holds"}, "stock.multiplier=HEADER")
        .gives({"spoke=14"});
    job({bike, "--orders", "--start", "2027-03-20", "--items", csv("Item,Days to get\nspoke,3\n")})
        .advises({"--columns", "items.lead time=Days to get"})
        .gives({"spoke,buy,64,2027-03-17"});
    const File screws = csv("Part,Qty,Unit\nscrew,50,ea\nwire,2,m\nnut,10,ea\n");
    job({screws, "--prices", csv("Part,Unit Price,Cost Per\nscrew,20,M\nwire,3,M\nnut,5,C\n")})
        .gives({"screw,50,0,0,50,0.02,1", "wire,2,0,0,2,3,6", "nut,10,0,0,10,0.05,0.5"});
    job({bike, "--orders", "--start", "20", "--items",
         csv("Item,Preprocessing,Processing Lead Time,Postprocessing,Fixed Lot "
             "Multiplier\nspoke,2,10,3,50\n")})
        .gives({"spoke,buy,100,5,20"});
}

BOOST_AUTO_TEST_CASE(stock_of_another_shade_is_not_netted) {
    job({csv("Product,Material,Shade,Qty\nsofa,velvet,teal,6\nstool,velvet,red,1\n"), "--stock",
         csv("Material,Shade,Qty\nvelvet,red,9\nvelvet,teal,2\n")})
        .advises({"--columns", "material=Material+Shade"})
        .advises({"--columns", "stock.item=Material+Shade"})
        .gives({"velvet teal=4"});
}

BOOST_AUTO_TEST_CASE(a_bill_may_go_over_several_sheets) {
    const auto rows = [](const std::vector<Words>& table) {
        std::string xml;
        for (const Words& row : table) {
            xml += "<row>";
            for (const std::string& cell : row) {
                xml += "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
            }
            xml += "</row>";
        }
        return xml;
    };
    const File book{"b.xlsx",
                    workbook({{"Top", rows({{"Parent", "Part", "Qty"}, {"bike", "wheel", "2"}})},
                              {"wheel", rows({{"Part", "Qty"}, {"spoke", "32"}})}})};
    job({book})
        .advises({"--sheet", "Top", "--sheet", "wheel"}, "--sheet Top --sheet wheel")
        .gives({"spoke=64"});
}

BOOST_AUTO_TEST_CASE(no_amount_beside_dated_columns_is_dropped) {
    const File bill = csv("Parent,Part,Qty\nA,x,2\n");
    job({bill, "--demand-file", csv("Item,Total Qty,2027-03-01,2027-04-01\nA,3,1,2\n"), "--orders",
         "--start", "2027-01-01"})
        .gives({"x,buy,2,2027-03-01", "x,buy,4,2027-04-01"});
    for (const std::string name : {"Backlog", "Overdue"}) {
        job({bill, "--demand-file", csv("Item," + name + ",2027-03-01,2027-04-01\nA,7,1,2\n")})
            .advises({"--ignore", "demand." + name})
            .gives({"x=6"});
    }
}

BOOST_AUTO_TEST_CASE(a_change_inside_a_dated_demand_is_refused_without_orders_too) {
    job({csv("Parent,Part,Qty,Valid to\nA,old,1,2027-03-15\n"), "--start", "2027-03-01",
         "--demand-file", csv("Item,Qty,Date\nA,1,2027-03-01\nA,10,2027-04-01\n")})
        .advises({"--ignore", "Valid to"})
        .gives({"old=11"});
}

BOOST_AUTO_TEST_CASE(an_amount_must_be_in_the_unit_of_what_it_changes) {
    const File bill = csv("Parent,Part,Qty,Unit\nA,x,20,kg\n");
    job({bill, "--stock", csv("Item,On hand,Reserved\nx,10 kg,4 kg\n")}).gives({"x=14"});
    job({bill, "--stock", csv("Item,On hand (kg),Reserved (g)\nx,10,500\n")})
        .advises({"--ignore", "stock.Reserved (g)"}, "give both one unit")
        .gives({"x=10"});
}

BOOST_AUTO_TEST_CASE(a_fixed_amount_is_for_the_order_alone) {
    job({csv("Parent,Part,Qty per 100,Setup qty\nA,x,500,10\n"), "--demand", "A=100"})
        .gives({"x=510"});
    job({csv("Parent,Part,Qty,Per,Fixed\nA,plate,4,100,yes\nA,x,0,1,yes\nA,y,1,1,\n"), "--demand",
         "A=7"})
        .gives({"plate=4", "y=7"});
    job({csv("Level,Part,Total qty,Fixed\n0,bike,1,\n1,frame,2,yes\n2,tube,6,\n"), "--demand",
         "bike=5"})
        .gives({"tube=6"});
}

BOOST_AUTO_TEST_CASE(a_list_whose_only_known_item_is_held_is_no_strangers) {
    job({csv("Parent,Part,Qty\nA,x,2\n"), "--stock",
         csv("Item,Qty,Status\nx,5,Quarantine\nz,1,OK\n")})
        .gives({"x=2"});
}

BOOST_AUTO_TEST_CASE(a_second_time_and_a_date_among_blanks_are_asked_about) {
    const File bill = csv("Parent,Part,Qty\nA,x,2\n");
    job({bill, "--orders", "--start", "20", "--items",
         csv("Material,In-house production,L/T,Rounding value\nA,3,0,0\nx,0,5,10\n")})
        .advises({"--columns", "items.more days=In-house production"})
        .gives({"x,buy,10,12,17"});
    const std::string orders = "Item Name,Quantity,Date Posted\nA,4,2026-12-18\n";
    job({bill, "--demand-file", csv(orders + "A,5,\n")})
        .advises({"--rows", "demand.Date Posted!=2026-12-18"})
        .gives({"x=10"});
    job({bill, "--demand-file", csv(orders)}).gives({"x=8"});
}

BOOST_AUTO_TEST_CASE(an_assembly_is_not_bought_because_its_rows_are_left_out) {
    for (const std::string bill : {"Parent,Part,Qty,DNP\ntop,sub,2,\nsub,x,2,x\n",
                                   "Level,Part,Qty,DNP\n0,top,1,\n1,sub,2,\n2,x,2,x\n",
                                   "Level,Part,Qty,DNP\n0,top,1,\n1,sub,1,x\n2,x,2,\n1,sub,2,\n"}) {
        job({csv(bill)}).advises({"--stop-at", "sub"}).gives({"sub=2"});
    }
}

BOOST_AUTO_TEST_CASE(phantom_is_a_source_under_every_header_of_one) {
    for (const std::string name : {"Source", "Make/Buy", "BOM Structure", "Procurement"}) {
        job({csv("Parent,Part,Qty," + name + "\ntop,kit,2,Phantom\nkit,x,3,buy\n")})
            .quietly_gives({"x=6", "kit,2,0,0,0"});
    }
}

BOOST_AUTO_TEST_CASE(an_assembly_that_is_left_out_is_no_finished_product_by_any_name) {
    job({csv("Parent,Part,Qty,DNP\ntop,SUB,1,x\ntop,y,1,\nsub,x,2,\n"), "--names", "loose"})
        .gives({"x=0", "y=1"});
    job({csv("Parent,Part,Size,Qty,DNP\ntop,sub,L,1,x\ntop,y,,1,\nsub,x,,2,\n"), "--columns",
         "material=Part+Size"})
        .gives({"x=0", "y=1"});
    job({File{"top.csv", "Part,Qty,DNP\nsub,1,x\ny,1,\n"}, File{"sub_v2.csv", "Part,Qty\nx,2\n"}})
        .gives({"x=0", "y=1"});
    job({csv("Level,Parent,Part,Qty,DNP\n0,,top,1,\n1,top,sub,1,x\n1,top,kept,1,\n2,sub,x,2,\n"
             "2,kept,y,3,\n3,x,z,1,\n")})
        .gives({"x=0", "z=0", "y=3"});
}

BOOST_AUTO_TEST_CASE(parts_with_no_number_are_told_apart_by_their_traits) {
    job({csv("Parent,PN,Description,Size,Qty\nA,,Screw,M3,2\nA,,Screw,M4,5\nA,,Screw,M3,1\n")})
        .advises({"--columns", "material=PN+Description+Size"})
        .gives({"Screw M3=3", "Screw M4=5"});
    for (const std::string number : {"Note", "MPN"}) {
        job({csv("Reference,Value,Footprint,Voltage," + number +
                 "\nC1,1u,0603,16V,\nC2,1u,0603,50V,\nC3,2u,0603,6V,\nC4,1u,0603,50V,\n")})
            .gives({"1u 0603 16V=1", "1u 0603 50V=2", "2u 0603=1"});
    }
}

BOOST_AUTO_TEST_CASE(a_choice_of_rows_must_match_in_one_of_several_bills) {
    const File top{"top.csv", "Part,Qty,Kind\nsub,1,\nx,4,red\n"};
    const File sub{"sub.csv", "Part,Qty\ny,2\n"};
    job({top, sub, "--rows", "Knid!=red"})
        .mends("matches no row", "Knid", "Kind")
        .gives({"x=0", "y=2"});
    job({top, sub, "--rows", "Kind=rde"}).mends("row", "rde", "red").gives({"x=4"});
}

BOOST_AUTO_TEST_CASE(fixed_amounts_tell_recipes_apart_and_take_their_scrap) {
    job({csv("Parent,Part,Qty,Fixed\nA,x,2,yes\nA,y,1,\nA,x,3,yes\nA,y,1,\n")}).gives({"x=5"});
    job({File{"a.csv", "Parent,Part,Qty,Fixed\nA,x,100,yes\n"},
         File{"b.csv", "Parent,Part,Qty,Fixed\nA,x,1,\n"}})
        .mends("another recipe", "x,1,", "x,100,yes")
        .gives({"x=100"});
    for (const std::string loss : {"Scrap %", "Loss %"}) {
        job({csv("Parent,Part,Qty,Fixed," + loss + "\nA,x,20,yes,10\n"), "--demand", "A=7"})
            .gives({"x=22"});
    }
}

BOOST_AUTO_TEST_CASE(a_graph_is_a_bill_with_its_labels_and_its_nodes) {
    job({File{"b.gv", "digraph { wheel -> bike [label=2]; spoke -> wheel [label=32] }"}, "--to",
         "csv"})
        .advises({"--columns", "quantity=label"})
        .gives({"spoke=64"});
    job({File{"b.gv",
              "digraph { bell [dnp=true]; kit [phantom=true]; kit -> bike [quantity=2];"
              "x -> kit [quantity=3]; bell -> bike [quantity=1]; y -> bell [quantity=1] }"},
         "--to", "csv"})
        .gives({"x=6", "y=0", "kit,2,0,0,0"});
}

BOOST_AUTO_TEST_CASE(a_bill_may_have_a_column_for_each_product_and_mixed_fractions) {
    job({csv("Stem,Bouquet,Centerpiece\nRose,12,5\nFern,5,\nPeony,7,2\n")})
        .advises({"--from", "matrix"})
        .gives({"Rose=17", "Fern=5", "Peony=9"});
    job({csv("Recipe,Ingredient,How many\ncake,flour,1 1/2 cups\ncake,egg,2 1/4\n")})
        .gives({"flour=1.5", "egg=2.25"});
}

BOOST_AUTO_TEST_CASE(a_cell_may_list_a_tasks_predecessors) {
    const std::string rows = "\n1,\n2,1\n3,1\n4,3\n5,\"3, 4\"\n6,\n";
    const Words rank{"rank", "--from", "csv", "--top-down", "--columns"};
    const Words unaided(rank.begin(), rank.end() - 1);
    for (const Words& words : {rank + Words{"from=Predecessors,to=ID"}, unaided}) {
        BOOST_TEST(run(words, "ID,Predecessors" + rows).out ==
                   "vertex,rank\n1,0\n2,1\n3,1\n4,2\n5,3\n6,3\n");
    }
    for (const char* list :
         {"ID,Task,Depends on\n1,dig,\n2,pour,dig\n", "Successors,Job\npour,dig\n,pour\n"}) {
        BOOST_TEST(run(unaided, list).out == "vertex,rank\ndig,0\npour,1\n");
    }
    check_refused(run(unaided, "Job,Predecessors,Successors\na,,b\nb,a,\n"), 1,
                  "from=HEADER,to=HEADER");
    check_refused(
        run(rank + Words{"from=Predecessors,to=ID"}, "ID,Predecessors" + rows + "7,5FS+2d\n"), 1,
        ":8: '5FS+2d'");
    check_refused(
        run(rank + Words{"from=After,to=ID", "--rows", "After!="}, "ID,After" + rows + "4,2\n"), 1,
        "may list several vertices");
}

BOOST_AUTO_TEST_CASE(an_amount_of_money_is_no_quantity_and_a_selling_price_no_cost) {
    const File fence = csv("Assembly,Material,Qty Reqd,Rate,Amount\nbay,post,2,14.50,29.00\n");
    job({fence, "--demand-file", csv("Assembly,Qty ordered,Amount\nbay,5,900\n"), "--stock",
         csv("Item,On-hand qty,Amount\npost,3,43.5\n")})
        .gives({"post=7"});
    for (const std::string cost : {"Unit Cost", "Cost per unit", "Purchase price"}) {
        const std::string headers = "Item," + cost + ",Unit Price,Inventory\n";
        job({fence, "--stock", csv(headers + "post,6,12,0\n")}).gives({"post,2,0,0,2,6,12"});
        job({fence, "--items", csv(headers + "post,6,12,0\n")})
            .advises({"--columns", "items.price=" + cost}, "could be the price")
            .gives({"post,2,0,0,2,6,12"});
    }
}

BOOST_AUTO_TEST_CASE(changes_movements_and_factors_are_not_passed_over) {
    job({csv("Parent,Part,Qty,Change\npump,seal,2,Removed\npump,ring,2,Added\n")})
        .advises({"--rows", "Change!=Removed"})
        .gives({"seal=0", "ring=2"});
    job({csv("Parent,Part,Qty,Ausschuss %\npump,seal,20,10\n")}).gives({"seal=22"});
    const File pump = csv("Parent,Part,Qty\npump,seal,40\n");
    job({pump, "--stock",
         csv("Item,Transaction,Qty\nseal,Receipt,20\nseal,Issue,8\nseal,Issue,-2\n")})
        .gives({"seal=30"});
    job({pump, "--stock", csv("Item,Inventory,Qty. on Sales Order\nseal,20,5\n")})
        .advises({"--columns", "stock.reserved=Qty. on Sales Order"})
        .gives({"seal=25"});
    job({pump, "--prices", csv("Item,Price,Multiplier\nseal,10,0.45\n")})
        .advises({"--columns", "prices.multiplier=Multiplier"})
        .gives({"seal,40,0,0,40,4.5,180"});
}

BOOST_AUTO_TEST_CASE(what_an_amount_is_for_may_stand_in_a_title_or_a_pack) {
    for (const std::string title : {"Makes 24\n", "Servings,24\n"}) {
        job({csv(title + "Product,Ingredient,Amount\nbun,flour,240\n")})
            .advises({"--hidden-rows", "skip"}, "a column 'yield'")
            .gives({"flour=240"});
        job({csv(title + "Product,Ingredient,Amount,Yield\nbun,flour,240,24\n"), "--hidden-rows",
             "skip"})
            .gives({"flour=10"});
    }
    const File candle = csv("Product,Material,Qty,Unit\ncandle,wax,500,g\ncandle,wick,40,ea\n");
    job({candle, "--prices", csv("Material,Price,Sold as\nwax,40,5 kg bag\nwick,10,pack of 100\n")})
        .advises({"--columns", "prices.price per=Sold as"})
        .gives({"wax,500,0,0,500,0.008,4"});
    const File pump = csv("Parent,Part,Qty\npump,seal,40\n");
    job({pump, "--stock", csv("Part,Packs in stock,Pack size\nseal,3,4\n"), "--columns",
         "stock.stock=Packs in stock"})
        .advises({"--columns", "stock.multiplier=Pack size"})
        .gives({"seal=28"});
    job({pump, "--stock", csv("Part,On hand,Pack size\nseal,3,4\n")}).gives({"seal=37"});
}

BOOST_AUTO_TEST_CASE(an_indented_bill_with_no_top_row_is_that_of_its_name) {
    job({File{"trolley.csv", "Level,Part,Qty\n1,frame,1\n2,tube,3\n1,wheel,4\n"}, "--demand",
         "trolley=5"})
        .gives({"tube=15", "wheel=20"});
}

BOOST_AUTO_TEST_CASE(the_order_of_rows_and_files_changes_no_yield) {
    const std::string head = "level,parent,component,quantity,yield\n0,,top,1,\n1,top,sub,1,10\n";
    for (const char* rest : {"2,sub,x,5,\n1,top,y,1,\n", "1,top,y,1,\n2,sub,x,5,\n"}) {
        job({csv(head + rest)}).gives({"x=0.5", "y=1"});
    }
    const std::string sub = "product,part,qty,yield\nsub,x,2,";
    job({csv(sub + "50%\n"), csv(sub + "80%\n")})
        .mends("another recipe", "80%", "50%")
        .gives({"x=4"});
}

BOOST_AUTO_TEST_CASE(a_recipe_that_is_needed_is_not_passed_over) {
    const std::string bill = "Level,Part,Qty\n0,top,1\n1,sub,0\n2,x,0\n1,y,3\n";
    job({csv(bill), "--quantities", "cumulative"}).gives({"y=3"});
    job({csv(bill + "1,sub,2\n"), "--quantities", "cumulative"})
        .mends("give no recipe", "sub,2\n", "sub,2\n2,x,6\n")
        .gives({"x=6"});
    job({csv(bill), "--quantities", "cumulative", "--demand", "sub=1"})
        .mends("give no recipe", "y,3\n", "y,3\n0,sub,1\n1,x,3\n")
        .gives({"x=3"});
    job({File{"robot.csv", "Part,Qty\narm,2\n"}, File{"arm_LH.csv", "Part,Qty\npin,3\n"}})
        .mends("may be the recipe of 'arm'", "Qty\npin,3", "Qty,Product\npin,3,arm")
        .gives({"pin=6"});
    job({csv("recipe,product,part,qty,price\na,chair,wood,2,1\nb,chair,steel,3,1\n"), "--cheapest",
         "--demand", "chair=10", "--receipts", csv("item,qty\nchair,10\n"), "--work-orders",
         "unstarted"})
        .advises({"--demand", "wood=20"}, "does not name its recipe")
        .mends("list it as started", "unstarted", "started")
        .gives({"wood=20"});
}

BOOST_AUTO_TEST_CASE(a_range_of_designators_may_have_any_usual_sign) {
    for (const std::string list : {"R1–R4", "R1~R4", "R1..R4", "R1/R2/R3/R4"}) {
        job({csv("Comment,Designator,Footprint\n10k," + list + ",0402\n")}).gives({"10k 0402=4"});
    }
}

BOOST_AUTO_TEST_CASE(a_number_in_a_header_may_have_decimals) {
    const File loaf = csv("Product,Part,Qty,Unit\nloaf,flour,3000,kg\n");
    const auto priced = [&](const std::string& list) {
        return Job::Arguments{loaf, "--prices", csv(list)};
    };
    job(priced("Item,price per 2.5 kg\nflour,5\n")).gives({"flour,3000,0,0,3000,2,6000"});
    job(priced("Item,price per 1.000 kg\nflour,5\n")).gives({"flour,3000,0,0,3000,0.005,15"});
    job(priced("Item,1+,2.5k+\nflour,3,2\n")).gives({"flour,3000,0,0,3000,2,6000"});
    job(priced("Item,Price break,Price\nflour,1,3\nflour,>9.5,2\n"))
        .mends("no least quantity", ">9.5", "10+")
        .gives({"flour,3000,0,0,3000,2,6000"});
    job(priced("Item,Price,Currency\nflour,$5.00,CAD\n")).gives({"flour,3000,0,0,3000,5,15000"});
    job({csv("Product,Part,Qty per 100,Scrap,Scrap type\ncard,ink,200,5,fixed\n"), "--demand",
         "card=100"})
        .gives({"ink=205"});
}

BOOST_AUTO_TEST_CASE(lengths_of_time_are_not_mixed_or_wrapped) {
    const auto dated = [](const std::string& items) {
        return Job::Arguments{bike, "--items", csv(items), "--orders", "--start", "2027-03-15"};
    };
    BOOST_TEST(
        contains(run(Words{"requirements", "--from", "csv", "--orders", "--start", "2027-03-15"},
                     "Parent,Part,Qty,Lead time\nbike,bell,1,2 week(s)\n")
                     .out,
                 "2027-03-01"));
    job(dated("Item,Lead time,Transit days\nspoke,,4294967299\n"))
        .mends("past the limit", "4294967299", "3")
        .gives({"spoke,buy,64,2027-03-12"});
    job({bike, "--demand-file", csv("item,qty,week\nbike,1,5\n"), "--receipts",
         csv("item,qty,day\nspoke,1,5\n")})
        .mends("one file counts weeks", "day", "week")
        .gives({"spoke,64,0,0,63"});
}

BOOST_AUTO_TEST_CASE(what_is_said_of_a_product_or_a_bottle_is_not_said_of_a_part) {
    job({csv("Parent,Part,Qty,Base Price\ntent,fly,1,249\ntent,peg,10,249\ntent,pole,2,249\n")})
        .advises({"--ignore", "Base Price"})
        .gives({"peg,10,0,0,10\n"});
    job({csv("Product,Part,Qty (ml)\npunch,rum,2400\n"), "--stock",
         csv("Item,Bottle size (ml),Bottles on hand\nrum,700,2\n")})
        .advises({"--columns", "stock.multiplier=Bottle size (ml)"})
        .gives({"rum=1000"});
    job({csv("Product,Part,Qty,Unit\npunch,rum,2400,ml\n"), "--stock",
         csv("Item,Quantity,Bottle size\nrum,2,0.7 l\n")})
        .advises({"--columns", "stock.multiplier=Bottle size"})
        .gives({"rum=1000"});
    job({csv("Item,Qty needed,Have\nboard,8,2\nscrew,64,100\n")}).gives({"board=6", "screw=0"});
}

BOOST_AUTO_TEST_CASE(an_unknown_mark_is_seen_in_any_spelling_and_order) {
    const std::string head = "Parent,Part,Qty,Zork\n";
    for (const char* rows : {"a,x,1,\na,y,1,1\na,z,1,0\n", "a,x,1,0.0\na,y,1,1.0\n"}) {
        job({csv(head + rows)}).advises({"--ignore", "Zork"}).gives({"y=1"});
    }
    job({csv(head + "a,x,1,N\na,y,1,Y\na,z,1,Yes\n")})
        .advises({"--rows", "Zork!=Y", "--rows", "Zork!=Yes"},
                 "--rows 'Zork!=Y' --rows 'Zork!=Yes'")
        .gives({"x=1", "y=0", "z=0"});
    job({csv(head + "a,x,2,1000%\n")}).advises({"--columns", "multiplier=Zork"}).gives({"x=20"});
}

BOOST_AUTO_TEST_CASE(a_closing_line_a_weldment_and_a_count_of_one_need_no_option) {
    for (const std::string last : {"End of Report", "*** END OF BOM ***"}) {
        job({csv("Level,Part,Qty\n0,cart,1\n1,hub,2\n\n" + last + '\n')}).gives({"hub=2"});
    }
    job({csv("Part,Qty\nbell,2\nEnd of line resistor,\n")})
        .advises({"--rows", "Qty!="})
        .gives({"bell=2"});
    job({csv("Item,Part Number,BOM Structure,QTY\n1,leaf,Inseparable,1\n1.1,picket,Normal,9\n")})
        .gives({"picket=9"});
    job({csv("Parent,Part,Qty\nkit,blade,80\nkit,soap,20\n"), "--stock",
         csv("SKU,Unavailable,Available\nblade,1,35\nsoap,0,12\n")})
        .gives({"blade=45", "soap=8"});
    job({csv("Article parent;Composant;Quantité\nbanc;tube;3\n"), "--stock",
         csv("Référence;Stock physique\ntube;1\n")})
        .gives({"tube=2"});
}

BOOST_AUTO_TEST_CASE(options_may_come_from_a_file) {
    const File weekly{"weekly",
                      "# every Monday\ndemand = bike=2\nignore = Loss\nwhole-batches = true\n"};
    job({csv("Parent,Part,Qty,Loss,Yield\nbike,bell,3,7,5\n"), "--options", weekly})
        .gives({"bell=3"});
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace requirements_exports_test
