import { checkRange, UsageError } from '../../errors.js';
import { setSchedule } from '../../graph/schedules.js';
import { forgetCompany } from '../../jobs/forget-company.js';
import type { ApiResolvers } from '../generated.js';

const HOURS_IN_A_YEAR = 365 * 24;

export const companyResolvers: ApiResolvers = {
  Mutation: {
    async scheduleRecrawl(_, { companyId, everyHours }, context) {
      const { id, sites } = await context.get('company', companyId);
      if (everyHours != null) {
        checkRange('everyHours', everyHours, 1, HOURS_IN_A_YEAR);
        if (sites.length === 0) throw new UsageError('This company has no site to crawl: its offers were imported.');
      }
      await setSchedule(context.graph, id, everyHours ?? undefined);
      await context.refresh();
      return context.get('company', id);
    },
    async forgetCompany(_, { id }, context) {
      const company = await context.find('company', id);
      if (!company) return false;
      await forgetCompany(context.graph, company.id);
      await context.refresh();
      return true;
    },
  },
};
