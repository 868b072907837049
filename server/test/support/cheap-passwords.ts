import { COST } from '../../src/people/accounts/passwords.ts';
import { CHEAP_COST } from './cheap-cost.ts';

Object.assign(COST, CHEAP_COST);
