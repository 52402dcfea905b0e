import '@fontsource-variable/inter/wght.css';
import '@/styles/tokens.css';
import '@/styles/base.css';
import { mount } from 'svelte';
import Popup from './Popup.svelte';

mount(Popup, { target: document.body });
