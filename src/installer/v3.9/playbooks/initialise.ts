export { initialise } from '../../playbooks/initialise.ts';
