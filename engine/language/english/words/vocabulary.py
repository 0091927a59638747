"""The words that the reader knows, by the parts that they can play in grammar/english.lark.

A `_` joins the words of a phrase, and the longest phrase wins. A word may play several parts.
Endings (-s, -ed, -ing) come free.
"""

from engine.rulebook import RULEBOOK

PARTS = {
    # What squares are
    "MINE": "mine bomb flower sunflower flag 💣 🚩 🌻 danger threat",
    "MINED": """mined flagged unsafe dangerous deadly explosive boom goes_boom kaboom lethal occupied
        booby_trapped trapped armed""",
    "SAFE": """safe clear clean empty free blank open ok okay fine good harmless mine_free bomb_free
        mineless non_mine all_good good_to_go clickable revealed uncovered free_of_mine clear_of_mine
        free_of_bomb nothing_to_worry_about gone ruled_out eliminated safe_to_click safe_to_open
        safe_to_dig safe_to_reveal ok_to_click fine_to_click ok_to_open fine_to_open good_to_open
        good_to_click no_problem in_the_clear off_the_hook secure mine_less danger_free chill unmined
        not_mined nothing_dangerous free_real_estate without_danger riskless innocent vacant void
        unoccupied bombless out left_empty left_safe left_clear all_right alright nothing_to_fear
        clear_to_open safe_to_step_on off_the_danger_list safety does_not_have_it do_not_have_it
        do_not_have_one""",
    "CLEARS": """clear open reveal uncover dig click tap pop free free_up open_up click_on clear_out dug
        step_on press opened cleared clicked to_open to_clear to_click cross_off excavate sweep rule_out
        rule_out_mine_at rule_out_mine_on rule_out_mine_in rule_out_a_mine_at rule_out_a_mine_on
        rule_out_a_mine_in""",
    "OPENED": "open opened cleared revealed uncovered known decided settled sorted resolved accounted_for",
    "FLAGS": "flag plant to_flag",
    # Things
    "PLACE": """square cell tile spot place space box field neighbour neighbor gap slot position option
        candidate location unknowns room thing choice possibility neighbourhood neighborhood hiding_place
        region area zone set part side home last_chance way_out term variable""",
    "EVERYWHERE": "everything anything everywhere rest others remainder lot neighbours neighbors",
    "NOWHERE": "nowhere no_where no_were nothing",
    "NUMBER": "number clue digit hint fact constraint equation number_used",
    "TOTAL": """total board game grid puzzle mine_count minecount mine_counter counter mine_total
        bomb_count total_number_of_mine total_count total_mine_count board_as_a_whole whole_board
        whole_total whole_game global_count whole_grid entire_board global_total remaining_mine_count
        mines_remaining_counter whole_field entire_grid flag_counter""",
    "ALTOGETHER": "in_total altogether overall in_all all_told",
    "ROW": "row",
    "COLUMN": "column col",
    "WHERE": """top upper bottom lower left right middle centre center central corner edge left_hand
        right_hand leftmost rightmost wall side diagonal up_top small big large bigger larger inner""",
    "IT": """it they them him her itself each_other one_another em either_one either_of_them
        either_of_those either_of_these""",
    # Counts. The first two are in order.
    "NUM": "zero one two three four five six seven eight nine ten",
    "ORDINAL": "first second third fourth fifth sixth seventh eighth",
    "NO": "no 0 zero without",
    "NONE": "none nothing",
    "NEITHER": "neither",
    "ANY": "any anything",
    "ALL": "all both every each whole entire every_single",
    "AT_MOST": """at_most no_more_than not_more_than at_best maximum max up_to maximum_of or_fewer or_less
        ≤ <=""",
    "AT_LEAST": "at_least no_fewer_than no_less_than minimum min minimum_of or_more ≥ >=",
    "MORE": "more further additional another",
    "GREATER": "more bigger higher greater larger",
    "SMALLER": "less fewer smaller lower",
    "SAME": "same equal identical as_many agree match just_that_many that_many",
    "AMOUNT": """amount count quota value limit number allowance share sum requirement demand target
        capacity residual_count remaining_count effective_value""",
    "ENOUGH": "enough sufficient",
    # What sort of squares, or of mines
    "ITS": "its their his her whose",
    "HIDDEN": """hidden unknown undecided covered closed unopened unrevealed unmarked unflagged unclicked
        available possible unresolved unexplored blank unsolved undetermined untouched uncleared free
        not_open not_opened unaccounted_for unfound grey gray unclear uncertain undug mystery untested
        unchecked closed_up not_yet_open not_yet_opened viable eligible""",
    "LEFT": "left remaining last final leftover left_over outstanding to_go to_find to_place to_spare short",
    "OTHER": "other else different separate disjoint distinct alternative non_overlapping",
    "OWN": """own extra private outer outside spare additional exclusive unshared of_its_own leftover odd
        to_itself for_itself surplus excess""",
    "SHARED": "shared common in_common overlapping mutual joint intersection",
    "KNOWN": """known given found flagged marked proved proven shown showing visible confirmed existing
        placed identified located revealed in_plain_sight in_sight accounted_for discovered spotted
        pinned_down secured definite established spoken_for tied_up used taken counted""",
    "NEEDED": "needed required wanted missing",
    "NEARBY": """adjacent neighbouring neighboring surrounding nearby next_door around touching above
        below beside diagonally on_each_side on_either_side in_view underneath""",
    # Verbs
    "IS": """is are be was were been being become equal = == lie go goes stay come_out turn_out end_up
        count_as go_down_as land belong live hide hiding remain fall come came went goes_down_as get got
        drop_out belong_to act_as behave_as exist work_out sum_to add_up_to total_to amount_to come_to
        lurk reside stand qualify qualify_as prove_to_be revealed_to_be shown_to_be known_to_be seen_to_be
        found_to_be turn_out_to_be forced_onto forced_into work fire apply_to reduce_to sit 's its
        get_to_be nest pushed_into is_pushed_into became""",
    "HAS": """has have had having hold held contain hide carry got has_got have_got own include found
        has_found reach has_reached met has_met boast possess conceal harbour house is_worth worth bear
        feature host hit end_up_with left_with down_to stuck_with confined_to 's stuck_at stuck_on""",
    "TOUCHES": """touch see sees saw border neighbour neighbor cover reach point_at point_to adjoin
        surround look_at talk_about refer_to watch face sit_next_to counts""",
    "NEEDS": """need want require lack miss missing short short_of owe look_for ask_for wait_for demand
        expect call_for short_by owed meant_to_have supposed_to_have seek crave desire hungry_for
        insist_on asking_for in_need_of need_of needed required wanted""",
    "TAKES": """take took use get got eat claim account_for explain find put place give gave supply
        provide contribute guarantee force leave pick_up absorb consume spend fit stick drop pin make_up
        cover offer receive grab use_up take_up take_care_of collect occupy taken pick choose hand
        hand_out send deliver donate lend steal snag bag bring add pay deposit locate assign allocate
        distribute draw obtain acquire pull source slap chuck lay set_down tie_up pair reach_out_to spent
        spend_on rely_on depend_on owe_to get_to squeeze spent_on used_on""",
    "ALLOWS": """allow let permit limit cap tolerate afford accept restrict has_room_for have_room_for
        capped_at limited_to""",
    "LOSES": "lose lost",
    "SHOWS": "show say said read display state report indicate announce promise declare bear_the_number",
    "SHARES": "share",
    "FINISHES": """finish satisfy complete use_up fill fill_up finish_off exhaust fulfil fulfill saturate
        take_care_of max_out meet use_them_up use_them_all_up use_it_up discharge settle""",
    "REMAINS": "remain left left_over",
    "MAKES": "make made making force leave render mark get give turn declare call set",
    "SUBTRACTS": """subtract minus take_away compare difference remove subtraction combine cancel
        comparison substitute plug_in knock_off take_off take_out taken_out taken_away discount deduct
        ignore strip take_one_from_the_other cancel_out eliminate add plug if_you_compare if_we_compare
        if_you_subtract if_we_subtract""",
    "BREAKS": """break contradict violate starve overload exceed overfill clash_with conflict_with bust
        contrary_to overflow overflag ruin""",
    "BROKEN": """contradiction impossible broken broke absurd ⊥ overflagged overloaded overflow starved
        violated exceeded too_many too_few too_much not_enough not_allowed not_possible nope bad illegal
        against_the_rule not_work not_happen fail wrong invalid unsatisfiable not_be_met never_be_met
        not_be_satisfied never_be_satisfied no_good conflict clash nonsense over stuck overfull
        not_be_right unsatisfied unmet can_not_work can_not_happen can_not_be_right one_too_many
        not_satisfied not_be_done not_be_completed disaster problem trouble uh_oh oops impossibility
        inconsistent inconsistency too_high too_low short_of_room dead_end to_many not_be_filled
        not_be_finished not_be_fulfilled come_up_short fall_short go_over have_to_many has_to_many""",
    "RUNS_OUT": "run_out_of ran_out_of out_of",
    # Negation
    "NOT": """not never != ≠ anything_but somewhere_other_than anywhere_but no_longer by_no_means
        something_other_than in_no_way far_from anywhere_except nowhere_near opposite_of the_opposite_of""",
    "DENY": """impossible impossible_that impossible_for not_possible_that not_possible_for false_that
        not_true_that not_the_case_that no_way rule_out untrue_that no_way_that deny deny_that wrong_to
        wrong_to_say wrong_to_call wrong_that""",
    # The grammar has no place for these, but a guess at a claim heeds them.
    "PREVENTS": "keep prevent stop forbid bar preclude exclude refute disprove even_with even_if",
    "EXCEPT": "except but apart_from other_than besides aside_from except_for",
    # Prepositions
    "IN": "in inside within among amongst into inside_of contained_in between across somewhere_in part_of",
    "AT": """at on under onto underneath beneath behind upon @ up_at down_at over_at up_in down_in down
        along off""",
    "NEAR": """next_to around round beside near near_to adjacent_to touching by neighbouring neighboring
        surrounding bordering diagonal_to close_to above below against alongside right_above right_below
        right_next_to right_beside on_top_of right_on_top_of on_either_side_of on_both_side_of
        either_side_of to_the_left_of to_the_right_of left_of right_of sandwiched_between in_reach_of
        within_reach_of in_range_of next_door_to diagonally_from diagonally_next_to diagonally_adjacent_to
        in_contact_with seen_from seen_by visible_from surrounded_by touched_by""",
    "OF": "of",
    "FOR": "for for_the_sake_of",
    "FROM": "from out_of",
    "BY": "by via through thanks_to because_of due_to according_to per",
    "WITH": """with together_with against vs versus applied_to along_with compared_to compared_with
        relative_to compared_against""",
    "TO": "to",
    "AS": "as",
    "THAN": "than",
    "POSSESSIVE": "'s s",
    "PLURAL": "'s s",
    # Between clauses
    "STOP": ". ; ! … • |",
    "QUESTION": "?",
    "COMMA": ", ( ) [ ] { } : - – — = which where while whereas with namely ie i_e",
    "AND": "and & + plus vs versus as_well_as / together_with along_with",
    "OR": "or nor /",
    "BUT": "but yet however although though",
    "SO": """so therefore thus hence then mean give gives imply show prove tell say conclusion conclude
        claim -> => --> → ⇒ ∴ whence consequently accordingly follow it_follow is_why for_this for_that
        leave for_this_reason as_a_result yield force result it_result return meaning in_particular ergo
        deduce thereby making to_conclude to_get to_show to_find tell_us tell_me tell_you is_where
        what_it_give 's_why that_is_why that_'s_why which_is_why establish demonstrate confirm entail
        indicate reveal_that ensure hand_us give_us that_way so_that so_then i_._e_. i_._e
        only_solution_is whose_only_solution_is consequence outcome 's_how this_is_how that_is_how
        it_is_clear_that it_is_immediate_that make_it_clear_that answer_is move_is conclusion_is""",
    "THEN": "then -> => --> → ⇒",
    "BECAUSE": """because because_of cause cos coz cuz bc becuz b_/_c since from using use via with given
        as by premise reason due_to thanks_to according_to for proof for_the_reason seeing_as as_per apply
        justification follow_from it_follow_from come_from after once considering consider look_at
        based_on owing_to invoke recall under on wherever cite cos_of coz_of cuz_of cause_of bc_of
        application_of on_account_of in_view_of in_light_of by_virtue_of on_the_grounds_that now_that
        seeing_that being_that courtesy_of according justified_by as_shown_by with_help_of
        with_the_help_of by_means_of making_use_of applying employing appeal_to by_appeal_to going_by
        is_immediate_from see why_: is_a_consequence_of if_you_use if_we_use if_i_use if_you_apply
        if_we_apply if_i_apply if_you_do if_you_look_at if_we_look_at""",
    # Suppositions
    "SUPPOSE": """suppose assume imagine pretend say let_say let_'s_say let_us_say try let test assumption
        hypothetically let_us_try for_a_moment as_a_test for_the_sake_of_argument for_contradiction
        for_a_contradiction towards_a_contradiction toward_a_contradiction take let_assume let_suppose
        let_pretend let_try let_imagine put hypothesis make_hypothesis make_the_hypothesis for_a_sec
        for_a_second for_a_minute temporarily let_us_put what_happen_if see_what_happen_if
        let_'s_see_what_happen_if let_us_think trial to_test just_to_test as_an_experiment experiment
        setting""",
    "IF": "if when",
    "CASE": """case option_a option_b first_case second_case other_case branch first_possibility
        second_possibility first_option second_option other_possibility""",
    "OTHERWISE": "otherwise if_not if_no else or_else alternatively",
    "IF_SO": "if_so if_yes",
    "IS_THERE": """is_where_its_mine_is is_where_the_mine_is 's_where_its_mine_is 's_where_the_mine_is
        is_where_it_is 's_where_it_is is_where_the_mine_goes 's_where_the_mine_goes 's_where_it_goes
        mine_is_there mine_must_be_there mine_has_to_be_there mine_goes_there it_goes_there it_is_there
        it_'s_there it_must_be_there""",
    "LIKEWISE": "so_is so_are and_so_is and_so_are as_is as_are same_for same_with same_goes_for",
    "SPLIT": """either split split_on case_on two_case case_split_on consider_case whether two_case_for
        case_for two_possibility_for two_option_for branch_on look_at consider focus_on
        are_two_possibility_for are_two_case_for are_two_option_for do_case_on let_do_case_on cases_on
        distinguish_two_case""",
    "RETRACT": """i_was_wrong supposition_was_false supposition_is_false assumption_was_wrong
        assumption_is_wrong assumption_was_false assumption_is_false assumption_fail test_fail
        guess_was_wrong that_fail hypothesis_is_false hypothesis_was_false hypothesis_is_wrong
        hypothesis_fail supposition_fail supposition_is_wrong supposition_was_wrong pretending_was_wrong""",
    "WHICHEVER": "whichever whatever no_matter_what regardless_of",
    # Sums
    "PLUS": "+ plus",
    "MINUS": "- – − minus",
    "EQUALS": "= == equal",
    "OPEN": "(",
    "CLOSE": ")",
    "COLON": ":",
    # What "I", "we" or "you" may do without adding to what is said.
    "REPORT": """get got see have find know use apply obtain conclude say do make note deduce invoke learn
        tell show infer claim notice observe used prove take look_at cite compare check pick find_out
        work_out figure_out realise realize spot receive arrive_at end_up_with reach establish derive
        put_down write read recall remember run employ utilise call_on rely_on chose choose call""",
}
RULE_WORDS = {name: rule.words for name, rule in RULEBOOK.items()}
# The parts that are not words: digits, the names of squares and facts, and the words for rules.
LEXER_PARTS = "DIGIT", "SQUARES", "FACT", "RULE"

# Marks that a word brings with it, beside the part that it plays.
SHADES = {
    "BOTH": "both",
    "EACH": "each",
    "LAST": "last",
    "ANOTHER": "another",
    "NOTHING": "nothing",
    "ROOM": "room",
    "SUPERSET": "superset",
    "ONLY": "left_with down_to stuck_with stuck_at stuck_on confined_to",
    "NOW": "reduce_to",
    "STILL": "lack miss missing short short_of short_by owe owed",
    "ACTION": "open opened cleared revealed uncovered",
}

# These shade the word after them, or failing that the word before. The grammar never sees them.
MARKS = {
    "THE": "the this these those that",
    "A": "a an",
    "ONLY": "only just sole lone merely solely alone one_and_only nothing_but unique uniquely",
    "EXACTLY": "exactly precisely",
    "ALREADY": "already so_far",
    "STILL": "still",
    "NOW": "now really effectively basically essentially currently",
    "MUST": """must has_to have_to had_to got_to need_to needs_to gotta forced_to bound_to has_got_to
        guaranteed_to""",
    "CAN": "can could able_to may",
    "WOULD": "would",
    "THERE": "there there_exist",
    "SPEAKER": "i we you let_us let_'s let_me one_can",
}

# These cannot change what a sentence means, unless they follow a negation. There they are never skipped.
FILLERS = """
    rule do does did will also too definitely certainly obviously clearly surely evidently plainly literally
    actually indeed simply safely necessarily again here please qed next finally lastly firstly secondly
    in_fact of_course at_all after_all as_well lol lmao bruh bro fr yeah yep yup yes oh well hmm um uh hey
    easy easy_one boom basically look note notice observe remember automatically immediately directly
    instantly always ever even somewhere anywhere together between_them respectively separately for_sure
    for_certain for_now instead by_definition logically naturally totally completely fully entirely right_now
    done_deal ∎ □ step my our us me * " ' ` “ ” ‘ ’ _ in_turn at_once straight_away right_away in_that_case
    in_this_case pigeonhole pigeonhole_principle principle logic pair argument technique trick right_there
    trivially easily quickly happily confidently rightly truly positively absolutely undoubtedly inevitably
    unavoidably manifestly visibly perfectly officially legit honestly seriously frankly anyway anyways
    anymore yet_again by_now at_this_point from_now_on in_the_end as_expected as_required as_claimed
    as_desired as_shown go_ahead_and going_to gonna ez gg ngl tbh yo dude nice cool great simple simples
    done_and_dusted ta_da voila thanks good_old to_finish to_start first_of_all to_sum_up in_short in_summary
    in_conclusion in_other_words that_is_to_say moreover furthermore additionally likewise similarly meanwhile
    itself themselves by_itself on_its_own condition method idea strategy move answer ground with_certainty
    without_doubt beyond_doubt no_doubt no_question guaranteed full_stop period plain_and_simple next_up
    in_state neatly nicely cleanly squarely right_here up_next for_starters at_last at_the_moment at_present
    in_advance beforehand earlier previously moments_ago just_now as_you_can_see as_we_know as_usual once_more
    one_more_time for_free in_one_go all_at_once obvs obv ofc def deffo legitimately provably strictly
    formally mathematically standing lurking somehow -class innit end_of_story without_worrying without_fear
    without_risk with_confidence i_am_sure am_sure am_certain i_am_certain it_suffices_to example_of relation
    relationship job_for going_back start_by begin_by we_start_by arguing entitled_to allowed_to free_to
    does_it does_the_trick on_the_other_hand in_your_head to_the_contrary on_the_contrary what_we_call
    so_called at_this_stage this_time first_off to_begin_with for_a_start in_this_position in_this_situation
    as_it_stands by_elimination process_of_elimination hypotheses all_the_way as_such in_place in_reality
    in_truth in_effect after_this after_that from_here from_there so_yeah mate bestie fam sir lowkey deadass
    no_cap classic standard usual basic plain good_news luckily fortunately conveniently importantly crucially
    notably the_diamond doing cases_are_exhaustive are_entitled_to are_allowed_to are_free_to am_allowed_to
    pattern endgame aswell class everyone folks going_back_to_the_top watch_out_for pay_attention simply_put
    quite all_in_all rule_used and_see back_to finish_off_by logical
"""

# A guess is not a step. Near misses such as "safer" are here so that they are not taken for slips.
HEDGES = """
    maybe perhaps probably possibly likely unlikely might guess hunch think thought believe reckon suspect
    seem feel bet hope hopefully unsure not_sure pretty_sure fairly_sure quite_sure almost nearly odds %
    percent presumably apparently supposedly doubt wonder idk dunno prob probs probly prolly kinda kind_of
    sort_of or_something or_so gut not_have_to not_has_to not_need_to need_not not_necessarily not_always
    not_forced not_certain not_know safer safest clearer risky hardly barely unless look_like look_safe
    looks_like looks_safe looks_full looks_done tentatively potentially arguably imo usually mostly
    fifty_fifty 50_/_50 good_chance not_follow fail_to chance_are not_mean not_prove not_show not_imply
    may_not may_be may_well mistake nobody no_one not_say not_conclude not_claim not_tell a_lie tell_me_if
    unlike not_leave not_make
"""

# A sentence that starts with one of these is a question, with or without its mark.
ASKING = "is are am does did can could would will shall why how where who isnt arent doesnt"

# Short forms, and what they stand for.
SHORT_FORMS = {
    "cant": "can not",
    "cannot": "can not",
    "wont": "will not",
    "aint": "is not",
    "im": "i",
    "ill": "i",
    "ive": "i have",
    "weve": "we have",
    "youll": "you",
    "theyre": "they are",
    "thats": "that is",
    "thatll": "that",
    "itll": "it",
    "eq": "equation",
    "eqn": "equation",
    "sq": "square",
    "nbr": "neighbour",
    "adj": "adjacent",
    "wo": "without",
    "theres": "there is",
    "r": "are",
    "u": "you",
    "n": "and",
    "w": "with",
    "nbrs": "neighbours",
    "single": "one",
    "couple": "two",
    "enuf": "enough",
    "save": "safe",
    "mien": "mine",
    "form": "from",
    "sinse": "since",
    "bom": "bomb",
    "ony": "only",
    "thers": "there is",
    "mins": "mines",
    "1st": "first",
    "2nd": "second",
    "3rd": "third",
} | {
    f"{verb}nt": f"{verb} not"
    for verb in [
        "is",
        "are",
        "was",
        "were",
        "do",
        "does",
        "did",
        "has",
        "have",
        "could",
        "would",
        "must",
        "need",
        "should",
    ]
}
