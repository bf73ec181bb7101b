// Importing this lets settings have a `rule` or an `evaluation`. The page's first screen does without.
import { estimator } from '../formulas/evaluation.ts';
import { ruleOrdering } from '../formulas/rule.ts';
import { RULE_ORDERING } from '../search/orderings/registry.ts';
import { ESTIMATOR } from './games.ts';

RULE_ORDERING.supply(ruleOrdering);
ESTIMATOR.supply(estimator);
