import { type BuilderOrder, defaultBuilderOrder } from '#domain/building/builder-order.ts';

export interface Filters {
  search: string;
  order: BuilderOrder;
  stakedOnly: boolean;
}

export const NO_FILTERS: Filters = {
  search: '',
  order: defaultBuilderOrder('ongoing'),
  stakedOnly: false,
};
