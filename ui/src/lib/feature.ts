/** What a feature can add to the window. `features/NAME/feature.ts` exports one as its default. */
import type { Component } from 'svelte';
import type { Params } from './navigation.svelte';

export type Icon = Component<{ size?: number }>;

/** Screens from this `order` on are listed at the sidebar's foot. */
export const FOOT = 100;

export interface Feature {
  screens?: ScreenEntry[];
  /** Shown in place of the Library screen while the library is empty. */
  firstRun?: Component;
  /** Always mounted: dialogs, listeners and shortcuts that work on every screen. */
  overlays?: Component[];
  /** Shown under the sidebar's screens. */
  sidebarSections?: SectionEntry<Component>[];
  detailSections?: SectionEntry<Component<DetailProps>>[];
  settingsSections?: SectionEntry<Component>[];
  /** Shown when the library cannot be opened. Mend it inside Rust's `app.reopen_after`. */
  recoverySections?: SectionEntry<Component>[];
  pageActions?: PageAction[];
}

export interface ScreenEntry {
  id: string;
  title: string;
  icon: Icon;
  /** Place in the sidebar: below 100 at the top, from 100 at the foot. Without it, no entry. */
  order?: number;
  component: Component<{ params: Params }> | Component;
  /** A count for the sidebar entry, asked for again after every change to the library. */
  badge?: () => Promise<number>;
}

export interface SectionEntry<C> {
  order: number;
  component: C;
}

export interface DetailProps {
  pageId: number;
  url: string;
}

/** Some pages: the current search, or the selection written as a search. */
export interface PageScope {
  query: string;
  count: number;
}

/** An entry in the Library screen's menu of things to do with the search or the selection. */
export interface PageAction {
  label: string;
  icon: Icon;
  order: number;
  run: (scope: PageScope) => unknown;
}
